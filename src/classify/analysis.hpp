#pragma once

#include <deque>
#include <unordered_map>
#include <vector>

#include "drifttool/classify/classify.hpp"
#include "drifttool/diff/diff.hpp"
#include "drifttool/plan/configuration.hpp"
#include "redactor.hpp"

namespace drifttool {

/// An entry of the plan, with what has been found out about it.
struct Item {
  const Change* change;
  const TypeRules* rules;
  Diffs diffs;
  Entry entry;

  const Facts& facts() const { return rules->facts; }
  bool is_disposable() const { return facts().resource_class() == ResourceClass::Disposable; }
  /// Whether the apply destroys an object here.
  bool destroys() const { return drifttool::destroys(change->action) && !change->is_data && change->deferred.empty(); }
  void raise(std::string id, bool is_error, std::string message, std::string fix);
  /// A declared warning must not stand in for a built-in error.
  bool has_error(std::string_view id) const;
};

using Attempts = std::unordered_map<const Change*, std::vector<Attempt>>;

/// The state that the steps of classify() share. Construction compares every entry.
struct Analysis {
  /// `attempts`, if given, gets the rules tried on the entries that it has a key for.
  Analysis(const Plan& analysed, const RuleSet& rule_set, Attempts* attempts = nullptr);

  /// What the state records a resource to depend on: addresses without keys, indirect ones included.
  Value recorded_dependencies(std::string_view address);
  Item* item_of(const Change* change);

  const Plan& plan;
  const RuleSet& rules;
  Inventory inventory;
  Configuration configuration;
  Differ differ;
  Redactor redactor;
  std::vector<Item> drift;
  std::vector<Item> changes;
  std::vector<Item> outputs;

 private:
  std::unordered_map<const StoredResource*, Value> dependencies_;
};

/// The steps, in their order.
void find_hazards(Analysis& analysis, const Settings& settings);
void trace_causes(Analysis& analysis);
void describe(Analysis& analysis, Item& item);
void apply_gate(Item& item, const Settings& settings);
/// All of them.
void complete(Analysis& analysis, const Settings& settings);

}  // namespace drifttool
