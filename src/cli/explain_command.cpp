#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "checking.hpp"
#include "drifttool/plan/address.hpp"
#include "drifttool/support/error.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {

ExitCode explain_command(const Options& options, const Streams& streams) {
  constexpr std::size_t kMostSuggested = 2000;
  Team team(options);
  const std::vector<Input> inputs = inputs_of(options, team, streams);
  const Presentation presentation = presentation_of(options, streams);
  std::string out;
  bool unchanged = false;
  // Without keys, which may be secret.
  std::set<std::string> changing;
  for_each_plan(inputs, [&](const Input& input, const Plan& plan) {
    const Team::ForUnit judge = team.for_unit(input.unit);
    for (const Explanation& explanation : explain(plan, *judge.rules, judge.settings, options.subject)) {
      if (!out.empty()) out += '\n';
      if (inputs.size() > 1) out += fmt::format("#### {}\n", printable(input.source));
      out += format_explanation(explanation, presentation);
    }
    if (!out.empty()) return;
    unchanged = unchanged || std::ranges::count(plan.unchanged, options.subject, &StoredResource::address) > 0;
    for (const auto* section : {&plan.changes, &plan.drift, &plan.outputs}) {
      for (const Change& change : *section) {
        if (changing.size() < kMostSuggested) changing.insert(without_keys(change.address));
      }
    }
  });
  if (out.empty() && !unchanged) {
    throw InputError(fmt::format("the plan has no entry at '{}'{}", options.subject,
                                 suggestion(options.subject, {changing.begin(), changing.end()})));
  }
  print(streams, out.empty() ? printable(options.subject) + " does not change in this plan.\n" : out);
  return ExitCode::Passed;
}

}  // namespace drifttool
