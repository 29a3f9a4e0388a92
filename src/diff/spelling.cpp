#include <algorithm>

#include "drifttool/diff/scalar.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

void rewrite(const Rule& rule, Spelling& spelling) {
  for (const Rewrite& step : rule.rewrites) step.from.replace_all(spelling.text, step.to);
}

void alias(const Rule& rule, Spelling& spelling) {
  for (const std::vector<std::string>& group : rule.aliases) {
    if (std::ranges::find(group, spelling.text) != group.end()) spelling = {Kind::String, group[0]};
  }
}

void format(const Rule& rule, Spelling& spelling) {
  if (!rule.format) return;
  if (std::optional<std::string> text = canonical(spelling.text, *rule.format)) spelling = {Kind::String, *text};
}

void fold_case(const Rule& rule, Spelling& spelling) {
  if (rule.folds_case) spelling.text = lower_case(spelling.text);
}

bool respells(const Rule& rule) {
  return rule.folds_case || rule.format || !rule.aliases.empty() || !rule.rewrites.empty();
}

}  // namespace

Spelling normalise(const Value& scalar, const Rules& rules, Rules* used) {
  Spelling spelling{scalar.kind(), std::string(scalar.text())};
  for (const auto stage : {rewrite, alias, format, fold_case}) {
    for (const Rule* rule : rules) {
      if (!respells(*rule)) continue;
      const std::optional<Spelling> earlier = used != nullptr ? std::optional(spelling) : std::nullopt;
      stage(*rule, spelling);
      if (earlier && *earlier != spelling) used->push_back(rule);
    }
  }
  return spelling;
}

}  // namespace drifttool
