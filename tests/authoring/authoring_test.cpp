#include "harness.hpp"

namespace drifttool::testing {

TEST_CASE("rules test names a hidden change first") {
  const Sandbox sandbox;
  write_file(
      "team.yaml",
      rule_file(
          {"paths: [a], case: true, examples: [{before: a, after: b, is: spurious}, {before: a, after: A, is: real}]",
           "paths: [b], case: true"}));
  const Result result = run_tool({"rules", "test", "team.yaml"});
  CHECK(result.status == 1);
  CHECK(result.out.starts_with("team.yaml:2: test.r7: a real change is called spurious"));
  CHECK(contains(result.out, "noise is not explained at a"));
  CHECK(contains(result.out, "needs an example"));
}

TEST_CASE("rules test checks types and paths against a schema") {
  const Sandbox sandbox;
  write_file("schema.json", R"({"provider_schemas":{"p":{"resource_schemas":{"acme_thing":{"block":
      {"attributes":{"tags":{"type":["map","string"]}},"block_types":{"disk":{"block":{"attributes":{"kind":{"type":"string"}}}}}}}}}}})");
  const auto output_for = [](const std::string& scope) {
    write_file(
        "team.yaml",
        rule_file({scope +
                   ", case: true, examples: [{before: a, after: A, is: spurious}, {before: a, after: b, is: real}]"}));
    return run_tool({"rules", "test", "team.yaml", "--schema", "schema.json"}).out;
  };
  CHECK(contains(output_for(R"(paths: [disk.kind, 'tags["a"]', '**.kind'])"), ": 0 failures"));
  CHECK(contains(output_for("paths: [disk.knid]"), "no type has the path 'disk.knid'"));
  CHECK(contains(output_for("paths: [disk.knid], legacy: acme before 2"), ": 0 failures"));
  write_file("team.yaml", "resources: {acme_thnig: {class: stateful}}");
  CHECK(contains(run_tool({"rules", "test", "team.yaml", "--schema", "schema.json"}).out,
                 "no resource type 'acme_thnig'"));
}

TEST_CASE("a suggested draft passes its tests, explains its plan and holds no secret") {
  const Sandbox sandbox;
  const std::string plan = plan_of(
      {update(
           "acme_thing.a",
           R"({"tier":"Gold","zones":["b","a"],"size":"2g","ttl":300,"log":[{"on":false}],"password":"****","tags":{"a.b":"X "}})",
           R"({"tier":"gold","zones":["a","b"],"size":"2048m","ttl":null,"log":[],"password":"hunter2-a","tags":{"a.b":"X"}})"),
       update("acme_thing.b", R"({"token":"hunter2-b"})", R"({"token":"hunter2-c"})")},
      drift_section({update("acme_thing.a", R"({"seen":"monday"})", R"({"seen":"tuesday"})")}));
  const std::string draft = run_tool({"rules", "suggest"}, plan).out;
  INFO(draft);
  CHECK_FALSE(contains(draft, "hunter2"));
  CHECK(contains(draft, "# No rule drafted for acme_thing token"));
  write_file("draft.yaml", draft);
  CHECK(run_tool({"rules", "test", "draft.yaml"}).out == "8 rules, 16 examples: 0 failures\n");
  const Value report = report_of(plan, {"--rules", "draft.yaml"});
  CHECK(entry_of(report, "acme_thing.a")["verdict"].text() == "spurious");
  CHECK(entry_of(report, "acme_thing.a", "drift")["verdict"].text() == "spurious");
  CHECK(entry_of(report, "acme_thing.b")["verdict"].text() == "real");
}

}  // namespace drifttool::testing
