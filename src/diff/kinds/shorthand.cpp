#include <algorithm>
#include <unordered_set>

#include "../kinds.hpp"
#include "drifttool/diff/scalar.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

bool is_version_prefix(std::string_view shorter, std::string_view full) {
  return full.size() > shorter.size() && full.starts_with(shorter) && contains(".-+", full.substr(shorter.size(), 1));
}

bool is_subset(const Value& configured, const Value& stored, const Rules& rules) {
  if (!configured.is(Kind::Array) || !stored.is(Kind::Array) || configured.is_unset()) return false;
  std::unordered_multiset<std::string> pool;
  for (const Value& item : stored.items()) {
    if (item.is_scalar()) pool.insert(normalise(item, rules).text);
  }
  return std::ranges::all_of(configured.items(), [&](const Value& item) {
    return item.is_scalar() && !pool.extract(normalise(item, rules).text).empty();
  });
}

// Empty unless everything found agrees.
std::string_view looked_up(const Lookup& lookup, const TextTemplate::Fillings& fillings, Inventory& inventory) {
  const std::optional<std::string> wanted = lookup.equals.as_text(fillings);
  if (!wanted) return "";
  std::string_view taken;
  for (const std::string& type : lookup.types) {
    for (const Resource* resource : inventory.holding(type, lookup.key, *wanted)) {
      const std::string_view text = single_value(resource->values, lookup.take).text();
      // What the plan changes may resolve to something else by the time of the apply.
      const bool changes = resource->change != nullptr && resource->change->action != Action::NoOp;
      if (changes || (!taken.empty() && text != taken)) return "";
      taken = text;
    }
  }
  return taken;
}

bool expands_to_stored(const Walk& walk, const Site& site, const Expansion& expansion) {
  const std::string_view stored = walk.stored(site).text();
  if (!expansion.outline.matches(stored)) return false;
  TextTemplate::Fillings fillings{walk.stored_holder(site), {walk.configured(site).text()}, {}};
  if (expansion.configured) {
    auto groups = expansion.configured->groups(fillings.configured[0]);
    if (!groups) return false;
    fillings.configured = *groups;
  }
  if (expansion.lookup) fillings.lookup = looked_up(*expansion.lookup, fillings, walk.differ().inventory());
  const std::optional<std::string> pattern = expansion.stored.as_pattern(fillings);
  return pattern && Pattern(*pattern).matches(stored);
}

}  // namespace

bool is_shorthand(const Walk& walk, const Site& site, const Rule& rule, const Rules& rules) {
  const Value& configured = walk.configured(site);
  const Value& stored = walk.stored(site);
  if (rule.shorthand->form == Shorthand::Form::Subset) return is_subset(configured, stored, rules);
  if (configured.text().empty() || stored.text().empty()) return false;
  if (rule.shorthand->expansion) return expands_to_stored(walk, site, *rule.shorthand->expansion);
  return is_version_prefix(normalise(configured, rules).text, normalise(stored, rules).text);
}

}  // namespace drifttool
