#include "drifttool/rules/rule_set.hpp"

#include <algorithm>

#include "drifttool/support/text.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {
namespace {

constexpr std::string_view kPackFile = "built-in pack";

// Globs first, so that an exact type has the last word.
std::vector<std::size_t> items_for(const Packs& packs, const Packs::Table& table, std::string_view type) {
  std::vector<std::size_t> items;
  for (const Packs::Key& key : table.globs) {
    if (glob_matches(packs[key.type], type)) items.push_back(key.item);
  }
  const auto name_of = [&](const Packs::Key& key) { return packs[key.type]; };
  for (auto key = std::ranges::lower_bound(table.exact, type, {}, name_of);
       key != table.exact.end() && name_of(*key) == type; ++key) {
    items.push_back(key->item);
  }
  return items;
}

void sort_by_id(Rules& rules) {
  std::ranges::stable_sort(rules, {}, &Rule::id);
  rules.erase(std::unique(rules.begin(), rules.end()), rules.end());
}

Facts only_stricter(Facts facts, const Facts& current) {
  if (facts.resource_class() <= current.resource_class()) facts.declared_class.reset();
  if (!current.unique.empty()) facts.unique.clear();
  if (current.locks) facts.locks.reset();
  facts.same_as.clear();
  return facts;
}

}  // namespace

void TeamRules::add(const Declarations& declarations) {
  for (const Rule& rule : declarations.rules) rules.push_back(&rule);
  for (const TypeFacts& entry : declarations.facts) facts.push_back(&entry);
}

RuleSet::RuleSet(const Packs& packs, TeamRules team) : packs_(packs), team_(std::move(team)) {
  std::ranges::reverse(team_.rules);
  std::erase_if(team_.rules, [&](const Rule* rule) { return !team_ids_.insert(rule->id).second; });
  for (std::size_t i = 0; i < team_.rules.size(); ++i) {
    const Rule& rule = *team_.rules[i];
    for (const std::string& type : rule.types) team_rules_.add(type, i);
    if (!rule.inside.empty()) team_rules_.add(dialect_keys_.emplace_back("@" + rule.inside), i);
  }
  std::stable_partition(team_.facts.begin(), team_.facts.end(),
                        [](const TypeFacts* entry) { return contains(entry->type, "*"); });
  for (std::size_t i = 0; i < team_.facts.size(); ++i) team_facts_.add(team_.facts[i]->type, i);
}

const Rule& RuleSet::builtin(std::size_t item) const {
  auto found = builtin_.find(item);
  if (found == builtin_.end()) {
    const Value declaration = decode_json(packs_[packs_.rules.items[item].body], arena_).value();
    found = builtin_.emplace(item, parse_rule(Node(kPackFile, declaration))).first;
  }
  return found->second;
}

Facts RuleSet::facts_of(std::string_view type) const {
  Facts facts;
  for (const std::size_t item : items_for(packs_, packs_.facts, type)) {
    facts.merge(parse_facts(Node(kPackFile, decode_json(packs_[packs_.facts.items[item].body], arena_).value())).facts);
  }
  for (const std::size_t item : team_facts_.find(type)) facts.merge(team_.facts[item]->facts);
  for (const TypeFacts* entry : team_.tightening_facts) {
    if (entry->facts.declared_class == ResourceClass::Disposable || !glob_matches(entry->type, type)) continue;
    facts.merge(only_stricter(entry->facts, facts));
  }
  return facts;
}

bool RuleSet::is_disabled(const Rule& rule) const {
  return any_glob_matches(team_.disabled, rule.id) ||
         (!rule.hazard && any_glob_matches(team_.disabled_explaining, rule.id));
}

const TypeRules& RuleSet::for_type(std::string_view type) const {
  const std::scoped_lock lock(mutex_);
  if (const auto known = by_type_.find(type); known != by_type_.end()) return known->second;
  Rules rules;
  for (const std::size_t item : items_for(packs_, packs_.rules, type)) {
    if (!team_ids_.contains(packs_[packs_.rules.items[item].name])) rules.push_back(&builtin(item));
  }
  for (const std::size_t item : team_rules_.find(type)) rules.push_back(team_.rules[item]);
  sort_by_id(rules);

  TypeRules found{{}, {}, facts_of(type)};
  for (const Rule* rule : rules) {
    if (is_disabled(*rule) || any_glob_matches(rule->except_types, type)) continue;
    (rule->hazard ? found.hazards : found.explaining).push_back(rule);
  }
  return by_type_.emplace(type, std::move(found)).first->second;
}

const Rules& RuleSet::inside(std::string_view dialect) const {
  return for_type("@" + std::string(dialect)).explaining;
}

std::vector<std::string_view> RuleSet::locking_types() const {
  std::vector<std::string_view> types;
  for (const Packs::Item& item : packs_.facts.items) {
    if (contains(packs_[item.body], "\"locks\":")) types.push_back(packs_[item.name]);
  }
  for (const auto* list : {&team_.facts, &team_.tightening_facts}) {
    for (const TypeFacts* entry : *list) {
      if (entry->facts.locks) types.push_back(entry->type);
    }
  }
  return types;
}

Rules RuleSet::all() const {
  const std::scoped_lock lock(mutex_);
  Rules rules = team_.rules;
  for (std::size_t item = 0; item < packs_.rules.items.size(); ++item) {
    if (!team_ids_.contains(packs_[packs_.rules.items[item].name])) rules.push_back(&builtin(item));
  }
  std::erase_if(rules, [&](const Rule* rule) { return is_disabled(*rule); });
  sort_by_id(rules);
  return rules;
}

}  // namespace drifttool
