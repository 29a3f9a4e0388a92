#include "analysis.hpp"

#include <algorithm>

#include "drifttool/support/text.hpp"
#include "flows.hpp"
#include "secret_names.hpp"

namespace drifttool {

Analysis::Analysis(const Plan& analysed, const RuleSet& rule_set, Attempts* attempts)
    : plan(analysed),
      rules(rule_set),
      inventory(plan),
      configuration(plan),
      differ(rules, inventory, plan.arena()),
      redactor(plan, configuration, rules) {
  const auto compare_all = [&](const std::vector<Change>& entries, Entry::Section section, Flows* flows) {
    std::vector<Item> items;
    items.reserve(entries.size());
    for (const Change& change : entries) {
      DiffContext context;
      context.is_drift = section == Entry::Section::Drift;
      context.is_labelled_secret = is_labelled_secret;
      context.is_configured = [&](PathView path) { return configuration.sets(change.address, path); };
      context.provider_of = [&](std::string_view address) { return configuration.provider_of(address); };
      if (flows != nullptr && !flows->empty())
        context.flows_into = [&](PathView path) { return flows->into(change, path); };
      if (attempts != nullptr && attempts->contains(&change)) context.attempts = &(*attempts)[&change];
      Item& item = items.emplace_back(Item{&change, &rules.for_type(change.type), differ.diff(change, context), {}});
      item.entry.section = section;
      redactor.learn(item.diffs);
    }
    return items;
  };
  drift = compare_all(plan.drift, Entry::Section::Drift, nullptr);
  Flows flows(*this);
  changes = compare_all(plan.changes, Entry::Section::Change, &flows);
  outputs = compare_all(plan.outputs, Entry::Section::Output, &flows);
}

Value Analysis::recorded_dependencies(std::string_view address) {
  const StoredResource* stored = inventory.stored(address);
  if (stored == nullptr) return {};
  const auto [known, fresh] = dependencies_.try_emplace(stored);
  if (fresh) known->second = plan.parse(stored->depends_on);
  return known->second;
}

Item* Analysis::item_of(const Change* change) {
  return change == nullptr ? nullptr : &changes[static_cast<std::size_t>(change - plan.changes.data())];
}

void Item::raise(std::string id, bool is_error, std::string message, std::string fix) {
  entry.hazards.push_back({std::move(id), is_error, std::move(message), std::move(fix)});
}

bool Item::has_error(std::string_view id) const {
  return std::ranges::any_of(entry.hazards, [&](const Hazard& hazard) { return hazard.is_error && hazard.id == id; });
}

}  // namespace drifttool
