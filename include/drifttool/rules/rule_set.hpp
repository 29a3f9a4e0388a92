#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "drifttool/rules/declarations.hpp"
#include "drifttool/rules/packs.hpp"
#include "drifttool/support/glob_index.hpp"

namespace drifttool {

using Rules = std::vector<const Rule*>;

/// Everything that applies to one resource type. Rules are sorted by id, so their order in files decides nothing.
struct TypeRules {
  Rules explaining;
  Rules hazards;
  Facts facts;
};

/// What a team adds to the packs or takes from them.
struct TeamRules {
  /// One with the id of a built-in or an earlier rule takes its place.
  Rules rules;
  std::vector<const TypeFacts*> facts;
  /// Facts that count only where they make the check stricter.
  std::vector<const TypeFacts*> tightening_facts;
  /// Globs of rule ids.
  std::vector<std::string> disabled;
  /// The same, but sparing hazard rules.
  std::vector<std::string> disabled_explaining;

  void add(const Declarations& declarations);
};

/// The packs and a team's rules, indexed by type. Safe to share between threads.
class RuleSet {
 public:
  /// What `team` points to must outlive the set.
  explicit RuleSet(const Packs& packs, TeamRules team = {});

  const TypeRules& for_type(std::string_view type) const;
  const Rules& inside(std::string_view dialect) const;
  /// The types, or globs of them, that lock others.
  std::vector<std::string_view> locking_types() const;
  /// Parses every built-in rule.
  Rules all() const;

 private:
  const Rule& builtin(std::size_t item) const;
  Facts facts_of(std::string_view type) const;
  bool is_disabled(const Rule& rule) const;

  const Packs& packs_;
  TeamRules team_;
  std::unordered_set<std::string_view> team_ids_;
  std::deque<std::string> dialect_keys_;
  GlobIndex team_rules_;
  GlobIndex team_facts_;

  mutable std::mutex mutex_;
  mutable Arena arena_;
  mutable std::unordered_map<std::size_t, Rule> builtin_;
  mutable std::map<std::string, TypeRules, std::less<>> by_type_;
};

}  // namespace drifttool
