#include "drifttool/support/files.hpp"
#include "harness.hpp"

namespace drifttool::testing {
namespace {

std::string harmless() {
  return plan_of({update("acme_thing.a", R"({"n":1})", R"({"n":2})")});
}
std::string dangerous() {
  return plan_of({entry("acme_thing.a", "delete,create", R"({"n":1})", R"({"n":2})")});
}

std::string utf16(std::string_view ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

void expect_refusal(std::string_view input, std::string_view cause) {
  const Result result = run_tool({"check"}, input);
  INFO(result.err);
  CHECK(result.status == 1);
  CHECK(result.out.empty());
  CHECK(contains(result.err, cause));
}

}  // namespace

TEST_CASE("a plan reads the same however it was saved") {
  const std::string plan = dangerous();
  const Result clean = run_tool({"check"}, plan);
  REQUIRE(clean.status == 3);
  for (const std::string& saved :
       {"\xef\xbb\xbf" + plan, utf16(plan + "\r\n", false), utf16(plan, true), "\n  " + plan + "\r\n\r\n",
        "[command]/bin/terraform show -json p\n" + plan + "\n::debug::stdout: " + plan + "\n::debug::exitcode: 0\n"}) {
    CHECK(run_tool({"check", "-"}, saved).out == clean.out);
  }
}

TEST_CASE("every plan of a stream is checked") {
  for (const char* between : {"\n", "", "\r\n\r\n"}) {
    const Value report = report_of(harmless() + between + dangerous() + between + harmless());
    CHECK(report["plans"].items().size() == 3);
    CHECK(report["exit_code"].text() == "3");
  }
}

TEST_CASE("a bad plan in a stream outranks danger, and the others are still reported") {
  const Result result = run_tool({"check"}, harmless().substr(0, 90) + "\n" + dangerous() + "\nError: no plan file\n");
  CHECK(result.status == 1);
  CHECK(contains(result.out, "dangerous-replace  acme_thing.a"));
  CHECK(contains(result.err, "stdin#1: the plan is truncated"));
  CHECK(contains(result.err, "stdin#3"));
}

TEST_CASE("what is not a plan is named, with the right command") {
  for (const auto& [file, cause] : {std::pair{"binary.tfplan", "binary plan"},
                                    {"plan-human-color.txt", "text for people"},
                                    {"plan-human.txt", "text for people"},
                                    {"plan-log-stream.jsonl", "log of `plan -json`"},
                                    {"raw.tfstate", "state file"},
                                    {"state-empty.json", "the state"},
                                    {"state.json", "the state"},
                                    {"validate.json", "validate -json"}}) {
    const std::string text = read_text_file(testdata("cases/wrong-input/") + file);
    expect_refusal(text, cause);
    expect_refusal(text, "terraform show -json tfplan");
  }
  expect_refusal("", "empty");
  expect_refusal("[command]terraform show\n::debug::exitcode: 1\n", "empty");
  expect_refusal(utf16(harmless(), false).substr(2), "byte-order mark");
  expect_refusal("{}", "not a plan");
}

TEST_CASE("a plan that cannot be trusted is refused") {
  expect_refusal(plan_of({}, R"(,"errored":true)"), "errored");
  expect_refusal(plan_of({}, R"(,"errored":"true")"), "cannot be read");
  expect_refusal(plan_of({entry("a_b.c", "replace", "{}", "{}")}), "action");
  expect_refusal(plan_of({R"({"address":"a_b.c","type":"a_b"})"}), "no actions");
  expect_refusal(plan_of({}, R"(,"resource_changes":[])"), "repeated");
  expect_refusal(plan_of({update("a_b.c", R"({"n":1,"n":2})", R"({"n":2})")}), "repeated");
  expect_refusal(plan_of({update("a_b.c", R"({"n":1x})", R"({"n":nul})")}), "not valid JSON");
  expect_refusal(plan_of({update("a_b.c", "{\"n\":\"\xff\"}", "{}")}), "UTF-8");
  expect_refusal(R"({"format_version":"2.0","planned_values":{}})", "upgrade");
  expect_refusal(R"({"planned_values":{"root_module":{"resources":[{"mode":"managed"}]}}})", "trimmed");
  expect_refusal(harmless() + " {}", "cannot be read");
  expect_refusal(plan_of({update("a_b.c", std::string(300, '[') + std::string(300, ']'), "{}")}), "256 levels");
}

TEST_CASE("a plan cut at any byte is refused") {
  const std::string plan(trim(case_plan("reports/aws/aws-acm-san-order")));
  for (std::size_t length = 0; length < plan.size(); ++length) {
    if (run_tool({"check"}, plan.substr(0, length)).status != 1) FAIL("passes at " << length);
  }
  CHECK(run_tool({"check"}, plan).status != 1);
}

TEST_CASE("a file past the size limit is refused without being read") {
  const Sandbox sandbox;
  write_file("huge.json", "{");
  std::filesystem::resize_file("huge.json", (std::size_t{2} << 30U) + 1);
  CHECK(contains(run_tool({"check", "huge.json"}).err, "limit of 2048 MiB"));
}

TEST_CASE("an error quotes nothing from the plan") {
  const Result result =
      run_tool({"check"}, plan_of({update("a_b.c", R"({"hunter2-secret":1,"hunter2-secret":hunter2})", "{}")}));
  CHECK(result.status == 1);
  CHECK_FALSE(contains(result.err, "hunter2"));
}

TEST_CASE("whatever does something is listed as real") {
  const std::string moved =
      R"({"address":"a_b.new","previous_address":"a_b.old","type":"a_b","change":{"actions":["no-op"],"before":{},"after":{}}})";
  const Value report = report_of(plan_of(
      {moved, entry("a_b.imported", "no-op", "{}", "{}", R"(,"importing":{"id":"i"})"),
       entry("a_b.kept", "forget,create", "{}", "{}"), entry("a_b.idle", "no-op", "{}", "{}"),
       entry("a_b.opened", "open", "null", "null")},
      R"(,"action_invocations":[{"address":"action.a.b","type":"a"}],"deferred_changes":[{"reason":"absent_prereq","resource_change":)" +
          entry("a_b.later", "delete,create", "{}", "{}") + "}]"));
  CHECK(report["plans"].at(0)["changes"].items().size() == 5);
  for (const auto& [address, action] : {std::pair{"a_b.new", "move"},
                                        {"a_b.imported", "import"},
                                        {"a_b.kept", "create-and-forget"},
                                        {"a_b.later", "replace"},
                                        {"action.a.b", "invoke"}}) {
    CHECK(entry_of(report, address)["action"].text() == action);
    CHECK(entry_of(report, address)["verdict"].text() == "real");
  }
  CHECK(report["exit_code"].text() == "0");
}

TEST_CASE("drift from Terraform 1.0.0 gets its address back") {
  const std::string parts =
      R"({"module_address":"module.m","mode":"managed","type":"a_b","index":"k","change":{"actions":["update"],"before":{"n":1},)";
  const Value report = report_of(plan_of(
      {}, drift_section({parts + R"("after":{"n":2}},"name":"c"})", parts + R"("after":{"n":1}},"name":"same"})"})));
  CHECK(report["plans"].at(0)["drift"].items().size() == 1);
  CHECK(entry_of(report, R"(module.m.a_b.c["k"])", "drift")["verdict"].text() == "real");
}

}  // namespace drifttool::testing
