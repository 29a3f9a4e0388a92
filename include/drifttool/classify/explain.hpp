#pragma once

#include "drifttool/classify/classify.hpp"

namespace drifttool {

/// Why one entry got its verdict. Redacted, like a report.
struct Explanation {
  struct RuleTried {
    std::string id;
    std::string outcome;
  };
  struct Attribute {
    /// Each side as the rules spell it, where that differs from the plan.
    std::string normalised_before;
    std::string normalised_after;
    std::vector<RuleTried> rules;
  };

  Entry entry;
  /// One for each of the entry's diffs.
  std::vector<Attribute> attributes;
  /// From the direct cause back to a root.
  std::vector<std::string> chain;
  std::vector<std::string> dependants;
};

/// The entries at an address, which stands for all its instances if it has no keys.
std::vector<Explanation> explain(const Plan& plan, const RuleSet& rules, const Settings& settings,
                                 std::string_view address);

}  // namespace drifttool
