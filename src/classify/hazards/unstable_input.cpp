#include <fmt/format.h>

#include <algorithm>

#include "hazards.hpp"

namespace drifttool {

void find_unstable_inputs(Analysis& analysis) {
  for (Item& item : analysis.changes) {
    const auto fed = std::ranges::find_if(
        item.diffs.list, [](const Diff& diff) { return !diff.flows_from.empty() && diff.rule->volatility; });
    if (fed == item.diffs.list.end()) continue;
    item.raise("apply-fails", false,
               fmt::format(
                   "{} copies a value that {} changes by itself. If it changes again during the apply, that stops with "
                   "\"inconsistent final plan\".",
                   analysis.redactor.show(*fed, *item.change).path, analysis.redactor.address(fed->flows_from)),
               fed->rule->fix.empty() ? "Refer to an attribute that stays the same between reads." : fed->rule->fix);
  }
}

}  // namespace drifttool
