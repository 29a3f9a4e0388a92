#pragma once

#include <map>
#include <memory>
#include <set>

#include "config.hpp"
#include "drifttool/rules/rule_set.hpp"
#include "options.hpp"

namespace drifttool {

/// The flags, the repository's configuration and the policy, combined for each unit.
class Team {
 public:
  struct ForUnit {
    const RuleSet* rules;
    Settings settings;
  };

  /// Throws InputError at any mistake in them.
  explicit Team(const Options& options);

  /// Not for use by two threads at once; what it returns is.
  ForUnit for_unit(const std::string& unit);

  /// The name of a root module's folder or of a plan file: its path from the repository's root.
  std::string unit_of(const std::string& path) const;

  /// The rule files and inline rules of the flags, the configuration and the policy.
  std::vector<const Declarations*> declarations() const;

  /// The files that settings, rules and facts came from.
  std::set<std::string> files() const;

  /// A baseline waives drift, which a policy that fails on drift must permit.
  bool permits_baseline(const std::string& unit);

  /// Expired and unused waivers, and what the policy overruled. Call after checking.
  std::vector<std::string> notes(const Report& report) const;

 private:
  using Sections = std::vector<const ConfigSection*>;

  void check_names() const;
  void admit(Waiver& waiver, bool for_one_run);
  TeamRules rules_of(const Sections& own, const Sections& central);
  void add_restricted(const Declarations& declarations, const std::set<std::string_view>& central_ids,
                      TeamRules& rules);
  void enforce_policy(const Sections& central, Settings& settings);

  Arena arena_;
  ConfigFile config_;
  std::optional<ConfigFile> policy_;
  ConfigSection flags_;
  bool wants_drift_ = false;
  std::string base_;
  std::string today_;
  Waivers waivers_;
  std::vector<const Waiver*> in_force_;
  std::set<std::string> notes_;
  std::map<Sections, std::unique_ptr<RuleSet>> rule_sets_;
};

}  // namespace drifttool
