#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "drifttool/plan/plan.hpp"
#include "drifttool/rules/rule_set.hpp"

// Tools for those who write rules.
namespace drifttool {

struct RuleFailure {
  std::string message;
  /// A real change was called spurious.
  bool hides_change = false;
};

struct ExampleResults {
  std::size_t examples = 0;
  std::vector<RuleFailure> failures;
};

/// Runs a rule's examples with all of `rules`, which must hold it, so that rules are tested as they compose.
ExampleResults run_examples(const Rule& rule, const RuleSet& rules);

struct SchemaResults {
  std::vector<RuleFailure> failures;
  std::size_t checked = 0;
};

/// Checks types and paths against the output of `terraform providers schema -json`. Types of providers that it
/// lacks are passed over. Throws InputError if the text is not that output.
SchemaResults check_against_schema(const std::vector<const Declarations*>& all, const std::string& name,
                                   std::string_view text);

/// Drafts a rule file for the real differences of plans that should have none.
class RuleDrafts {
 public:
  explicit RuleDrafts(const Packs& packs) : packs_(packs) {}

  void add(const Plan& plan, const RuleSet& rules);
  std::string text() const;

 private:
  bool passes(const std::string& draft) const;

  const Packs& packs_;
  std::map<std::string, std::string> drafts_;
  std::set<std::string> passed_over_;
};

}  // namespace drifttool
