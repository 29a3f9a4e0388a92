#include "drifttool/support/files.hpp"
#include "harness.hpp"

namespace drifttool::testing {
namespace {

std::string with_reason(std::string change, const std::string& reason) {
  return change.insert(1, R"("action_reason":")" + reason + "\",");
}

}  // namespace

TEST_CASE("a replacement is needless only where noise is its whole cause") {
  const Sandbox sandbox;
  write_file(".drifttool.yaml", rule_file({"paths: [tier], case: true"}));
  const auto replaced = [](const std::string& paths) {
    return entry("acme_thing.a", "delete,create", R"({"tier":"Gold","size":1,"key_wo":null})",
                 R"({"tier":"gold","size":2,"key_wo":null})", R"(,"replace_paths":)" + paths);
  };
  const auto needless = [](const std::string& change) {
    return hazard_of(entry_of(report_of(plan_of({change})), "acme_thing.a"), "needless-replace");
  };
  const std::string_view fix = needless(replaced(R"([["tier"]])"))["fix"].text();
  CHECK(contains(fix, R"(tier = "Gold")"));
  CHECK(contains(fix, "(this also hides a real change to it):\nlifecycle { ignore_changes = [tier] }"));
  CHECK(needless(replaced(R"([["tier"],["size"]])")).is_missing());
  CHECK(needless(replaced(R"([["tier"],["key_wo"]])")).is_missing());
  CHECK(needless(replaced("[]")).is_missing());
  CHECK(needless(with_reason(replaced(R"([["tier"]])"), "replace_by_request")).is_missing());
}

TEST_CASE("deleting what no pack knows fails the gate") {
  const Value report = report_of(
      plan_of({entry("acme_thing.a", "delete", "{}", "null"), entry("null_resource.b", "delete", "{}", "null")}));
  CHECK(hazard_of(entry_of(report, "acme_thing.a"), "destroys")["severity"].text() == "error");
  CHECK(entry_of(report, "null_resource.b")["hazards"].is_unset());
  CHECK(report["exit_code"].text() == "3");
}

TEST_CASE("a rename without a unique name is matched by its known values") {
  const auto moved_fix = [](const std::string& created) {
    const std::string plan =
        plan_of({entry("acme_thing.a[0]", "delete", R"({"id":"1","size":"s"})", "null"),
                 entry(R"(acme_thing.a["x"])", "create", "null", created, R"(,"after_unknown":{"id":true})")});
    return std::string(hazard_of(entry_of(report_of(plan), "acme_thing.a[0]"), "missing-moved")["fix"].text());
  };
  CHECK(contains(moved_fix(R"({"size":"s"})"), "moved {\n  from = acme_thing.a[0]\n  to   = acme_thing.a[\"x\"]\n}"));
  CHECK(moved_fix(R"({"size":"m"})").empty());
  CHECK(moved_fix("{}").empty());
}

TEST_CASE("an index shift moves every survivor, also in a counted module") {
  const auto named = [](const char* name) { return std::string(R"({"name":")") + name + "\"}"; };
  const Value report = report_of(plan_of({entry("module.m[0].acme_thing.a", "no-op", named("a"), named("a")),
                                          entry("module.m[1].acme_thing.a", "delete,create", named("b"), named("c")),
                                          entry("module.m[2].acme_thing.a", "delete", named("c"), "null")}));
  const std::string_view fix = hazard_of(entry_of(report, "module.m[2].acme_thing.a"), "missing-moved")["fix"].text();
  CHECK(contains(fix, "from = module.m[0]\n  to   = module.m[\"a\"]"));
  CHECK(contains(fix, "from = module.m[2]\n  to   = module.m[\"c\"]"));
  CHECK_FALSE(contains(fix, "module.m[1]"));
}

TEST_CASE("a name in a tag is no use of the resource") {
  const Sandbox sandbox;
  write_file(".drifttool.yaml", "resources: {acme_group: {class: disposable, unique: [name], held_by: [acme_thing]}}");
  const auto in_use = [](const std::string& holder) {
    const std::string plan =
        plan_of({entry("acme_group.g", "delete,create", R"({"name":"web","v":1})", R"({"name":"web","v":2})"),
                 entry("acme_thing.a", "no-op", holder, holder)});
    return !hazard_of(entry_of(report_of(plan), "acme_group.g"), "in-use").is_missing();
  };
  CHECK(in_use(R"({"groups":["web"]})"));
  CHECK_FALSE(in_use(R"({"tags":{"Name":"web"}})"));
}

TEST_CASE("a team's hazard rule fails the gate") {
  const Sandbox sandbox;
  write_file(
      ".drifttool.yaml",
      rule_file({"paths: [replicas], fix: Ask first., hazard: {id: scale-down, severity: error, decreases: true}"}));
  CHECK(run_tool({"check"}, plan_of({update("acme_thing.a", R"({"replicas":10})", R"({"replicas":9})")})).status == 3);
  CHECK(run_tool({"check"}, plan_of({update("acme_thing.a", R"({"replicas":9})", R"({"replicas":10})")})).status == 0);
}

TEST_CASE("each real drift says what the plan does about it") {
  const Value report = report_of(case_plan("terraform/out-of-band-drift"));
  CHECK(entry_of(report, "aws_security_group.web", "drift")["outcome"].text() == "reverts");
  CHECK(entry_of(report, "aws_sns_topic.alerts", "drift")["outcome"].text() == "recreates");
  CHECK(entry_of(report, "aws_iam_role.app", "drift")["outcome"].text() == "accepts");
  CHECK(hazard_of(entry_of(report, "aws_security_group.web"), "reverts-drift")["severity"].text() == "warning");
}

TEST_CASE("an edit of another element reverts no drift") {
  const auto rules = [](int first, int second) {
    return R"({"r":[{"n":"a","p":)" + std::to_string(first) + R"(},{"n":"b","p":)" + std::to_string(second) + "}]}";
  };
  const auto outcome = [&](const std::string& planned) {
    const std::string plan = plan_of({update("acme_thing.a", rules(2, 5), planned)},
                                     drift_section({update("acme_thing.a", rules(1, 5), rules(2, 5))}));
    return std::string(entry_of(report_of(plan), "acme_thing.a", "drift")["outcome"].text());
  };
  CHECK(outcome(rules(1, 5)) == "reverts");
  CHECK(outcome(rules(2, 6)) == "accepts");
}

TEST_CASE("a forgotten object keeps its name") {
  const std::string plan =
      plan_of({entry("aws_iam_role.a", "create,forget", R"({"name":"r","path":"/"})", R"({"name":"r","path":"/x/"})")});
  CHECK(hazard_of(entry_of(report_of(plan), "aws_iam_role.a"), "name-collision").is(Kind::Object));
}

TEST_CASE("a lookup does not trust a resource that the plan changes") {
  const Sandbox sandbox;
  write_file(".drifttool.yaml", rule_file({"paths: [key], shorthand: {stored: '${lookup}', lookup: {types: "
                                           "[acme_alias], key: name, equals: '${value}', take: target}}"}));
  const auto verdict = [](const std::string& action) {
    const std::string alias = R"({"name":"main","target":"key-1"})";
    const std::string plan = plan_of({update("acme_thing.a", R"({"key":"key-1"})", R"({"key":"main"})"),
                                      entry("acme_alias.m", action, alias, alias)});
    return std::string(entry_of(report_of(plan), "acme_thing.a")["verdict"].text());
  };
  CHECK(verdict("no-op") == "spurious");
  CHECK(verdict("update") == "real");
}

TEST_CASE("a source that was re-pointed outside Terraform accounts for nothing") {
  const Sandbox sandbox;
  write_file(".drifttool.yaml",
             rule_file({"paths: [ip], mirror: {types: [acme_address], link: {host: id}, fields: {.: ip}}"}));
  const auto verdict = [](const std::string& earlier_host) {
    const std::string now = R"({"host":"h1","ip":"b"})";
    const std::string drift =
        drift_section({update("acme_thing.a", R"({"id":"h1","ip":"a"})", R"({"id":"h1","ip":"b"})"),
                       update("acme_address.x", R"({"host":")" + earlier_host + R"(","ip":"b","tags":{}})", now)});
    return std::string(entry_of(report_of(plan_of({entry("acme_address.x", "no-op", now, now)}, drift)), "acme_thing.a",
                                "drift")["verdict"]
                           .text());
  };
  CHECK(verdict("h1") == "spurious");
  CHECK(verdict("h2") == "real");
}

TEST_CASE("a mirror is noise only where its source accounts for all of it") {
  const std::string plan = case_plan("terraform/first-plan-after-apply");
  CHECK(entry_of(report_of(plan), "aws_iam_role.app", "drift")["verdict"].text() == "spurious");
  CHECK(entry_of(report_of(plan), "aws_route_table.private", "drift")["verdict"].text() == "spurious");
  const std::string placeholder =
      read_text_file(testdata("first-sight/round3/aws-role-inline-policy-mirror.plan.json"));
  CHECK(entry_of(report_of(placeholder), "aws_iam_role.main", "drift")["verdict"].text() == "spurious");
  const std::string second_policy =
      replace_all(plan, R"("inline_policy":[{)", R"("inline_policy":[{"name":"extra","policy":"{}"},{)");
  CHECK(entry_of(report_of(second_policy), "aws_iam_role.app", "drift")["verdict"].text() == "real");
}

}  // namespace drifttool::testing
