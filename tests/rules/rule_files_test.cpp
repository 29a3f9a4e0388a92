#include <algorithm>

#include "drifttool/rules/declarations.hpp"
#include "drifttool/rules/packs.hpp"
#include "harness.hpp"

namespace drifttool::testing {

TEST_CASE("every built-in rule passes its examples") {
  const Result result = run_tool({"rules", "test", "--no-config"});
  INFO(result.out);
  CHECK(result.status == 0);
}

TEST_CASE("every built-in rule has a source, and an id that names its folder") {
  const Packs& packs = builtin_packs();
  Declarations all;
  for (const Packs::Item& file : packs.files) all.add_file(packs[file.name], packs[file.body], arena());
  CHECK(all.rules.size() >= 300);
  CHECK(std::ranges::count(all.facts, ResourceClass::Stateful,
                           [](const TypeFacts& entry) { return entry.facts.resource_class(); }) >= 300);
  for (const Rule& rule : all.rules) {
    INFO(rule.id);
    CHECK((!rule.sources.empty() && rule.sources[0].starts_with("https://")));
    // ignore_changes does nothing for what only the provider sets.
    const bool provider_sets =
        rule.computed || (rule.volatility && rule.volatility->planned == Volatile::Planned::Never);
    CHECK_FALSE((provider_sets && contains(rule.fix, "ignore_changes")));
    CHECK(rule.declaration->location().starts_with("rules/" + rule.id.substr(0, rule.id.find('.')) + "/"));
  }
}

TEST_CASE("a mistake in a rule file is located and explained") {
  const Sandbox sandbox;
  const std::string head = "rules:\n  - id: a.b\n    types: [acme_thing]\n    why: Same.\n";
  for (const auto& [text, message] : std::vector<std::pair<std::string, const char*>>{
           {head + "    paths: [a]\n    unorderd: true\n",
            "team.yaml:6: unknown key 'unorderd'; did you mean 'unordered'?"},
           {head + "    paths: [a]\n    format: duraton\n",
            "team.yaml:6: 'format' cannot be 'duraton'; did you mean 'duration'?"},
           {head + "    paths: [a]\n    masked: '*'\n", "team.yaml:6: 'masked' is not a valid RE2 pattern"},
           {head + "    paths: [a]\n    rewrite: [{from: a, to: '\\2'}]\n",
            "team.yaml:6: 'from' is not a valid RE2 pattern"},
           {head + "    paths: ['a[0].b']\n    case: true\n",
            "team.yaml:5: 'a[0].b' is not a path; leave list indices out"},
           {head + "    paths: [a]\n", "team.yaml:2: rule 'a.b' has no kind"},
           {head + "    paths: [a]\n    inert: true\n", "add the 'when'"},
           {head + "    paths: [a]\n    disabled: {}\n", "team.yaml:6: 'disabled' is empty"},
           {head + "    paths: [a]\n    case: true\n    case: true\n", "team.yaml:7: the key 'case' is repeated"},
           {head + "    paths: [a]\n    case: true\n    examples: [{befor: 1, is: real}]\n",
            "team.yaml:7: unknown key 'befor'"},
           {head + "\tpaths: [a]\n", "team.yaml:5:"},
           {"rules: [{id: a, types: ['*'], paths: [a], case: true, why: x}]", "every provider"},
           {"resources:\n  a_b: {class: statefull}\n", "team.yaml:2: 'class' cannot be 'statefull'"},
           {"rules: " + std::string(100000, '['), "team.yaml:1: nested deeper than the limit"},
           {"version: 2\n", "upgrade drifttool"},
           {"rules: []\n---\nrules: []\n", "team.yaml:3: a second YAML document"}}) {
    write_file("team.yaml", text);
    const Result result = run_tool({"check", "--rules", "team.yaml"}, plan_of({}));
    INFO(result.err);
    CHECK(result.status == 1);
    CHECK(contains(result.err, message));
  }
}

TEST_CASE("a rule file from Windows loads") {
  const Sandbox sandbox;
  write_file("rules/team.yml", "\xef\xbb\xbf" + replace_all(rule_file({"paths: [a], case: true"}), "\n", "\r\n"));
  const Value report =
      report_of(plan_of({update("acme_thing.a", R"({"a":"X"})", R"({"a":"x"})")}), {"--rules", "rules"});
  CHECK(entry_of(report, "acme_thing.a")["verdict"].text() == "spurious");
}

TEST_CASE("rules list and show cover built-in and team rules") {
  const Sandbox sandbox;
  write_file("team.yaml", rule_file({"paths: [a], case: true"}));
  CHECK(contains(run_tool({"rules", "list", "--type", "aws_msk_cluster"}).out, "aws.msk.throughput-off"));
  CHECK(contains(run_tool({"rules", "show", "aws.msk.throughput-off"}).out, "is: spurious"));
  CHECK(contains(run_tool({"rules", "show", "test.r7", "--rules", "team.yaml"}).out, "# team.yaml:2\n- {id: test.r7"));
  CHECK(contains(run_tool({"rules", "show", "aws.msk.throughput-of"}).err, "did you mean 'aws.msk.throughput-off'"));
}

}  // namespace drifttool::testing
