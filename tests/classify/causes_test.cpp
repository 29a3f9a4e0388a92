#include <fmt/format.h>

#include "drifttool/value/decode.hpp"
#include "harness.hpp"

namespace drifttool::testing {
namespace {

std::string block(const std::string& address, const std::string& references) {
  return fmt::format(R"({{"address":"{}","expressions":{{"input":{{"references":[{}]}}}}}})", address, references);
}

std::string configuration(const Words& blocks, const std::string& more = "") {
  return fmt::format(R"(,"configuration":{{"root_module":{{"resources":[{}]{}}}}})", join(blocks, ","), more);
}

std::string waiting(const std::string& address) {
  return entry(address, "delete,create", R"({"id":"1","input":"0"})", "{}",
               R"(,"after_unknown":{"id":true,"input":true},"replace_paths":[["input"]])");
}

}  // namespace

TEST_CASE("an instance is caused by the instance with its own key") {
  const Value report = report_of(plan_of({waiting("acme_a.x[0]"), waiting("acme_a.x[1]"), waiting("acme_b.y[1]")},
                                         configuration({block("acme_b.y", R"("acme_a.x","count.index")")})));
  CHECK(encode_json(entry_of(report, "acme_b.y[1]")["caused_by"]) == R"(["acme_a.x[1]"])");
  CHECK(entry_of(report, "acme_a.x[1]")["caused_by"].is_unset());
}

TEST_CASE("a long chain has one root, and a cycle ends") {
  Words changes;
  Words blocks{block("acme_a.self", R"("acme_a.other.id")"), block("acme_a.other", R"("acme_a.self.id")")};
  for (int i = 3000; i >= 0; --i) {
    changes.push_back(waiting(fmt::format("acme_a.n{}", i)));
    blocks.push_back(block(fmt::format("acme_a.n{}", i), fmt::format(R"("acme_a.n{}.id")", i - 1)));
  }
  changes.insert(changes.end(), {waiting("acme_a.self"), waiting("acme_a.other")});
  const Value report = report_of(plan_of(changes, configuration(blocks)));
  CHECK(encode_json(entry_of(report, "acme_a.n3000")["caused_by"]) == R"(["acme_a.n0"])");
  CHECK(encode_json(entry_of(report, "acme_a.n3000")["via"]) == R"(["acme_a.n2999"])");
}

TEST_CASE("a deferred data source is shown as the link, with the remedy") {
  const Value disk =
      entry_of(report_of(case_plan("terraform/deferred-data-forcenew")), "module.app.aws_ebs_volume.data");
  CHECK(disk["via"].at(0).text() == "module.app.data.aws_availability_zones.all");
  CHECK(contains(disk["advice"].at(0)["message"].text(), "depends_on of module.app"));
  CHECK(contains(disk["advice"].at(0)["fix"].text(), "-target='module.base.aws_cloudwatch_log_group.this'"));
}

TEST_CASE("noise flows only along a reference and only where the values match exactly") {
  const Sandbox sandbox;
  write_file(".drifttool.yaml", rule_file({"paths: [host], volatile: true"}));
  const auto verdicts = [](const std::string& references, const std::string& after, const std::string& drifted = "1") {
    const std::string outputs = fmt::format(R"(,"outputs":{{"o":{{"expression":{{"references":[{}]}}}}}})", references);
    const std::string more =
        drift_section({update("acme_thing.a", R"({"host":"node-one.example","n":1})",
                              R"({"host":"node-two.example","n":)" + drifted + "}")}) +
        configuration({block("acme_b.y", references)}, outputs) +
        R"(,"output_changes":{"o":{"actions":["update"],"before":"tcp://node-one.example/1","after":")" + after +
        "\"}}";
    const Value report = report_of(plan_of(
        {update("acme_b.y", R"({"input":"tcp://node-one.example/1"})", R"({"input":")" + after + "\"}")}, more));
    return fmt::format("{} {}", entry_of(report, "acme_b.y")["verdict"].text(),
                       entry_of(report, "output.o", "outputs")["verdict"].text());
  };
  CHECK(verdicts(R"("acme_thing.a.host","acme_thing.a")", "tcp://node-two.example/1") == "spurious spurious");
  CHECK(verdicts(R"("acme_thing.a.host","acme_thing.a")", "tcp://node-two.example/2") == "real real");
  CHECK(verdicts(R"("acme_thing.a.name","acme_thing.a")", "tcp://node-two.example/1") == "real real");
  CHECK(verdicts(R"("var.host")", "tcp://node-two.example/1") == "real real");
  CHECK(verdicts(R"("acme_thing.a.host")", "tcp://node-two.example/1", "2") == "real real");
}

TEST_CASE("explain gives the rules tried, the chain and the dependants") {
  const std::string cascade = case_plan("terraform/replace-cascade-modules");
  const std::string instance = run_tool({"explain", "module.app.aws_instance.this"}, cascade).out;
  CHECK(contains(instance,
                 "<- module.network.aws_subnet.this  (destroy, then create)\n      <- module.network.aws_vpc.this"));
  CHECK(contains(instance, "-> aws_ssm_parameter.instance"));
  const std::string size = run_tool({"explain", "ec_deployment.main"}, case_plan("core/ec-topology-size-spelling")).out;
  CHECK(contains(size, R"(normalised: "2g" -> "2g")"));
  CHECK(contains(size, "rule ec.deployment.size-spelling explains it"));
  CHECK(contains(run_tool({"explain", "ec_deployment.main"}, case_plan("core/ec-topology-size-20g")).out,
                 "the values still differ after it"));
  CHECK(contains(run_tool({"explain", "aws_ssm_parameter.instanc"}, cascade).err,
                 "did you mean 'aws_ssm_parameter.instance'"));
}

TEST_CASE("the hint for a look-alike is a rule that works") {
  const Sandbox sandbox;
  for (const auto& [before, after] : {std::pair{R"("Gold")", R"("gold")"},
                                      {"[1,2]", "[2,1]"},
                                      {R"("a\n")", R"("a")"},
                                      {R"("")", "null"},
                                      {R"("[1, 2]")", R"("[1,2]")"}}) {
    write_file(".drifttool.yaml", "");
    const std::string plan = plan_of({update("acme_thing.a", fmt::format(R"({{"b":[{{"v":{}}}]}})", before),
                                             fmt::format(R"({{"b":[{{"v":{}}}]}})", after))});
    const std::string_view hint = entry_of(report_of(plan), "acme_thing.a")["diffs"].at(0)["hint"].text();
    write_file(".drifttool.yaml", "rules:" + std::string(hint.substr(hint.find('\n'))));
    CHECK(entry_of(report_of(plan), "acme_thing.a")["verdict"].text() == "spurious");
  }
}

}  // namespace drifttool::testing
