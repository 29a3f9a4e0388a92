#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "classify/analysis.hpp"
#include "drifttool/authoring/authoring.hpp"
#include "drifttool/rules/example.hpp"

namespace drifttool {
namespace {

void fill_plan(const Example& example, Plan& plan) {
  constexpr std::array kActions{Action::Update, Action::DeleteThenCreate, Action::Create, Action::Delete};
  const auto change_of = [&](const std::string& type, std::string_view name, const Value& before, const Value& after) {
    Change change;
    change.type = type;
    change.address = plan.arena().copy(fmt::format("{}.{}", type, name));
    change.before = before;
    change.after = after;
    return change;
  };
  std::vector<Change>& section = example.in_drift ? plan.drift : plan.changes;
  section.push_back(change_of(example.type, "example", example.before, example.after));
  section.back().action = kActions.at(static_cast<std::size_t>(example.does));
  for (const auto& [type, values] : example.others) {
    plan.changes.push_back(change_of(type, fmt::format("other{}", plan.changes.size()), values, values));
  }
}

std::optional<RuleFailure> run_example(const Example& example, const Rule& rule, const RuleSet& rules) {
  Plan plan;
  fill_plan(example, plan);
  Analysis analysis(plan, rules);
  if (rule.hazard) find_hazards(analysis, {});
  const Diffs& diffs = (example.in_drift ? analysis.drift : analysis.changes)[0].diffs;
  const bool took_part = std::ranges::count(diffs.used, &rule) > 0;
  const auto failure = [&](const std::string& what, bool hides_change = false) {
    return RuleFailure{fmt::format("{}: {}: {}", example.location, rule.id, what), hides_change};
  };
  if (rule.hazard) {
    if (took_part == (example.expect == Example::Expect::Hazard)) return std::nullopt;
    return failure(took_part ? "false alarm: the hazard is raised" : "the hazard is not raised");
  }
  if (diffs.list.empty()) return failure("the two sides are the same");
  if (example.expect == Example::Expect::Real) {
    if (!diffs.all_explained()) return std::nullopt;
    return failure("a real change is called spurious, by " + diffs.list[0].rule->id, true);
  }
  if (const auto real = std::ranges::find_if(diffs.list, &Diff::is_real); real != diffs.list.end()) {
    return failure("noise is not explained at " + path_text(real->path));
  }
  if (took_part) return std::nullopt;
  return failure("the rule takes no part; the example is explained by " + diffs.list[0].rule->id);
}

}  // namespace

ExampleResults run_examples(const Rule& rule, const RuleSet& rules) {
  Arena arena;
  const std::vector<Example> examples = parse_examples(rule, arena);
  ExampleResults results{examples.size(), {}};
  std::set<Example::Expect> expected;
  for (const Example& example : examples) {
    expected.insert(example.expect);
    if (std::optional<RuleFailure> failure = run_example(example, rule, rules)) results.failures.push_back(*failure);
  }
  if (expected.size() < 2) {
    results.failures.push_back(
        {fmt::format("{}: {}: needs an example that is {}", rule.declaration->location(), rule.id,
                     rule.hazard ? "a hazard and one that is safe" : "spurious and one that is real")});
  }
  return results;
}

}  // namespace drifttool
