#include <sstream>

#include "drifttool/cli/run.hpp"
#include "drifttool/support/files.hpp"
#include "harness.hpp"

namespace drifttool::testing {

TEST_CASE("a folder of plans gives one report, by unit, in a stable order") {
  const Sandbox sandbox;
  for (const char* unit : {"prod/db", "dev/db", "prod/app"})
    write_file(std::string("out/") + unit + "/tfplan.json", plan_of({}));
  write_file("out/prod/db/tfplan.json", case_plan("terraform/stateful-delete"));
  const Value report = report_of("", {"out", "--expect-plans", "3", "--output", "json=out/report.json"});
  Words units;
  for (const Value& plan : report["plans"].items()) units.emplace_back(plan["unit"].text());
  CHECK(units == Words{"dev/db", "prod/app", "prod/db"});
  CHECK(report["exit_code"].text() == "3");

  const Result short_count = run_tool({"check", "out", "--expect-plans", "4", "--output", "json=out/report.json"});
  CHECK(short_count.status == 1);
  CHECK(contains(short_count.err, "expected 4 plans but checked 3"));
  write_file("empty/notes.txt", "");
  CHECK(contains(run_tool({"check", "empty"}).err, "holds no plan"));
  CHECK(run_tool({"check", "missing.json"}).status == 1);
}

TEST_CASE("no plan is lost, counted twice or overwritten") {
  const Sandbox sandbox;
  const std::string deletion = case_plan("terraform/stateful-delete");
  write_file("out/dev/plan.json", plan_of({}));
  write_file("elsewhere/plan.json", deletion);
  CHECK(run_tool({"check", "out", "out/dev/plan.json", "--expect-plans", "2"}).status == 1);
  std::filesystem::create_directory_symlink("../elsewhere", "out/prod");
  std::filesystem::create_directory_symlink("..", "out/dev/loop");
  CHECK(run_tool({"check", "out"}).status == 3);
  CHECK(run_tool({"check", "out", "--output", "json=out/prod/plan.json"}).status == 1);
  CHECK(read_text_file("elsewhere/plan.json") == deletion);
  write_file("policy.yaml", "version: 1");
  CHECK(run_tool({"check", "out", "--policy", "policy.yaml", "--output", "json=policy.yaml"}).status == 1);
}

TEST_CASE("a unit has one name however its plan is given") {
  const Sandbox sandbox;
  write_file("envs/prod/main.tf", "");
  write_file("envs/prod/plan.json", plan_of({}));
  write_file("out/prod.plan.json", plan_of({}));
  for (const auto& [path, unit] : {std::pair{"envs", "envs/prod"},
                                   {"envs/prod", "envs/prod"},
                                   {"envs/prod/plan.json", "envs/prod"},
                                   {"out", "prod"}}) {
    CHECK(report_of("", {path})["plans"].at(0)["unit"].text() == unit);
  }
}

TEST_CASE("bad usage exits 1 and help exits 0") {
  const Sandbox sandbox;
  write_file("plan.json", plan_of({}));
  for (const Words& words : std::vector<Words>{{},
                                               {"chek"},
                                               {"check", "--fail-on", "danger"},
                                               {"check", "--fail-on", ","},
                                               {"check", "--policy", ""},
                                               {"check", "--policy=", "plan.json"},
                                               {"check", "--format", "yaml"},
                                               {"check", "--output", "report.json"},
                                               {"check", "--expect-plans", "-1"},
                                               {"check", "plan.json", "--output", "json=./plan.json"},
                                               {"check", "--output", "json=no/such/folder.json"},
                                               {"rules"}}) {
    INFO(join(words, " "));
    CHECK(run_tool(words, plan_of({})).status == 1);
  }
  CHECK(contains(run_tool({"check", "--help"}).out, "Examples:"));
  CHECK(run_tool({"--version"}).out.starts_with("drifttool 0."));
  CHECK(read_text_file("plan.json") == plan_of({}));
}

TEST_CASE("a report that cannot be written never passes") {
  std::ostringstream broken;
  broken.setstate(std::ios::badbit);
  std::ostringstream err;
  CHECK(run({"check", "--no-config", testdata("cases/terraform/empty-plan.plan.json")}, {-1, broken, err}) == 1);
  CHECK(contains(err.str(), "cannot write"));
}

}  // namespace drifttool::testing
