#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "drifttool/authoring/authoring.hpp"
#include "drifttool/diff/diff.hpp"
#include "drifttool/support/error.hpp"
#include "drifttool/support/files.hpp"
#include "drifttool/support/limits.hpp"
#include "drifttool/support/text.hpp"
#include "inputs.hpp"

namespace drifttool {
namespace {

const RuleSet& rules_here(Team& team, const Options& options) {
  return *team.for_unit(options.unit.empty() ? team.unit_of(".") : options.unit).rules;
}

std::string kinds_of(const Rule& rule) {
  std::vector<std::string_view> kinds;
  std::ranges::copy_if(kRuleKinds, std::back_inserter(kinds),
                       [&](std::string_view kind) { return rule.declaration && (*rule.declaration)[kind]; });
  return kinds.empty() ? "core" : join(kinds, "+");
}

// The list item that starts at this line, as it is written.
std::string item_at(std::string_view text, std::size_t line) {
  const std::vector<std::string_view> lines = split(text, "\n");
  const auto indent_of = [](std::string_view one) { return one.find_first_not_of(" \r"); };
  const std::size_t indent = indent_of(lines.at(line - 1));
  std::string item;
  for (std::size_t i = line - 1; i < lines.size() && (i < line || indent_of(lines[i]) > indent); ++i) {
    if (!trim(lines[i]).empty())
      item += printable(lines[i].substr(indent, lines[i].find_last_not_of('\r') + 1 - indent)) + "\n";
  }
  return item;
}

// A built-in rule is packed without its examples and layout, so its file is read again.
std::string declaration_of(const Rule& rule) {
  if (!rule.declaration) return fmt::format("- id: {}\n  why: {}\n", rule.id, rule.why);
  if (const std::size_t line = rule.declaration->value().line(); line != 0) {
    return fmt::format("# {}\n{}", printable(rule.declaration->location()),
                       item_at(read_text_file(std::string(rule.declaration->file())), line));
  }
  const Packs& packs = builtin_packs();
  for (const Packs::Item& file : packs.files) {
    if (!contains(packs[file.body], rule.id)) continue;
    Arena arena;
    for (const Node& node : Node::parse(packs[file.name], packs[file.body], arena)["rules"].list()) {
      if (node["id"].text() == rule.id)
        return fmt::format("# {}\n{}", node.location(), item_at(packs[file.body], node.value().line()));
    }
  }
  return "";
}

Rules with_core_rules(Rules rules) {
  rules.insert(rules.begin(), {&null_empty_rule(), &sensitivity_rule()});
  return rules;
}

}  // namespace

ExitCode rules_list_command(const Options& options, const Streams& streams) {
  Team team(options);
  const RuleSet& rule_set = rules_here(team, options);
  Rules rules = options.type.empty() ? rule_set.all() : rule_set.for_type(options.type).explaining;
  if (!options.type.empty()) std::ranges::copy(rule_set.for_type(options.type).hazards, std::back_inserter(rules));
  std::string out;
  for (const Rule* rule : with_core_rules(rules)) {
    out += fmt::format("{:<52} {:<10} {}\n", rule->id, kinds_of(*rule), printable(replace_all(rule->why, "\n", " ")));
  }
  print(streams, out);
  return ExitCode::Passed;
}

ExitCode rules_show_command(const Options& options, const Streams& streams) {
  Team team(options);
  std::vector<std::string_view> ids;
  for (const Rule* rule : with_core_rules(rules_here(team, options).all())) {
    ids.emplace_back(rule->id);
    if (rule->id != options.subject) continue;
    print(streams, declaration_of(*rule));
    return ExitCode::Passed;
  }
  const std::string close = suggestion(options.subject, ids);
  throw InputError(fmt::format("no rule has the id '{}'{}", options.subject,
                               close.empty() ? "; see `drifttool rules list`" : close));
}

ExitCode rules_test_command(const Options& options, const Streams& streams) {
  Options own = options;
  // A rule file that is named is tested by itself, whether or not the configuration loads it too.
  own.no_config = options.no_config || (!options.paths.empty() && options.config.empty());
  const Team team(own);
  Arena arena;
  Declarations named;
  for (const std::string& path : options.paths) named.add_path(path, arena);
  const Packs& packs = builtin_packs();
  for (const Packs::Item& file : options.paths.empty() ? packs.files : std::span<const Packs::Item>()) {
    named.add_file(packs[file.name], packs[file.body], arena);
  }
  named.check_ids();

  std::vector<const Declarations*> loaded = team.declarations();
  loaded.insert(options.paths.empty() ? loaded.begin() : loaded.end(), &named);
  TeamRules all;
  for (const Declarations* declarations : loaded) all.add(*declarations);
  const RuleSet rule_set(packs, all);
  const Rules in_force = rule_set.all();
  const std::set<const Rule*> testable(in_force.begin(), in_force.end());

  std::vector<RuleFailure> failures;
  std::size_t rules = 0;
  std::size_t examples = 0;
  const std::vector<const Declarations*> tested =
      options.paths.empty() ? loaded : std::vector<const Declarations*>{&named};
  for (const Declarations* declarations : tested) {
    for (const Rule& rule : declarations->rules) {
      if (!testable.contains(&rule)) continue;
      const ExampleResults results = run_examples(rule, rule_set);
      ++rules;
      examples += results.examples;
      failures.insert(failures.end(), results.failures.begin(), results.failures.end());
    }
  }
  std::string summary = fmt::format("{}, {}", counted(rules, "rule"), counted(examples, "example"));
  if (!options.schema.empty()) {
    const SchemaResults results =
        check_against_schema(tested, options.schema, read_text_file(options.schema, kMaxPlanBytes));
    failures.insert(failures.end(), results.failures.begin(), results.failures.end());
    summary += fmt::format(", {} rules and facts checked against the schema", results.checked);
  }
  std::ranges::stable_sort(failures, std::greater(), &RuleFailure::hides_change);
  std::string out;
  for (const RuleFailure& failure : failures) out += printable(failure.message) + "\n";
  print(streams, fmt::format("{}{}: {}\n", out, summary, counted(failures.size(), "failure")));
  return failures.empty() ? ExitCode::Passed : ExitCode::CouldNotCheck;
}

ExitCode rules_suggest_command(const Options& options, const Streams& streams) {
  Team team(options);
  RuleDrafts drafts(builtin_packs());
  for_each_plan(inputs_of(options, team, streams),
                [&](const Input& input, const Plan& plan) { drafts.add(plan, *team.for_unit(input.unit).rules); });
  print(streams, drafts.text());
  return ExitCode::Passed;
}

}  // namespace drifttool
