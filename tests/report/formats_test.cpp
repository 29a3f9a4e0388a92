#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <pugixml.hpp>

#include "drifttool/support/files.hpp"
#include "harness.hpp"

namespace drifttool::testing {
namespace {

// UPDATE_GOLDEN=1 rewrites the files. They hold presentation only; verdicts are labelled elsewhere.
void check_golden(const std::string& name, const std::string& report) {
  const std::string path = testdata("golden/" + name);
  if (std::getenv("UPDATE_GOLDEN") != nullptr) write_file(path, report);
  CHECK(report == read_text_file(path));
}

std::string direction_override() {
  return std::string(json(R"("\u202e")").text());
}

std::string hostile_plan() {
  const std::string text = "\x1b[2J\n::error::x ##[group] ``` <img> @all " + direction_override();
  return plan_of({entry("acme_thing.a[" + text + "]", "delete", "{}", "null"),
                  update("acme_thing.b", "{}", fmt::format(R"({{"m":{{{0}:{0}}}}})", quote(text)))});
}

}  // namespace

TEST_CASE("reports read as their golden files") {
  const Sandbox sandbox;
  const std::string example = read_text_file(testdata("example.plan.json"));
  for (const std::string& format : all_formats())
    check_golden("example." + format, run_tool({"check", "--format", format}, example).out);
  for (const std::string name : {"replace-cascade-modules", "count-index-shift", "out-of-band-drift"}) {
    check_golden(name + ".text", run_tool({"check"}, case_plan("terraform/" + name)).out);
  }
}

TEST_CASE("the user's text stays text in every format") {
  const Sandbox sandbox;
  for (const std::string& format : all_formats()) {
    const std::string out = run_tool({"check", "--format", format}, hostile_plan()).out;
    INFO(out);
    CHECK_FALSE(contains(out, "\x1b"));
    for (const std::string_view line : split(out, "\n")) CHECK_FALSE(trim(line).starts_with("::error::"));
    if (format == "json") continue;
    CHECK_FALSE(contains(out, "##["));
    CHECK_FALSE(contains(out, direction_override()));
  }
  pugi::xml_document junit;
  CHECK(junit.load_string(run_tool({"check", "--format", "junit"}, hostile_plan()).out.c_str()));
  CHECK(junit.child("testsuites").attribute("failures").as_int() == 1);
  CHECK(contains(run_tool({"check", "--format", "markdown"}, hostile_plan()).out, "\n````diff\n"));
}

TEST_CASE("Markdown fits a comment by dropping the least important entries") {
  Words changes;
  for (int i = 0; i < 3000; ++i)
    changes.push_back(update(fmt::format("acme_thing.n{}", i), R"({"a":0})", fmt::format(R"({{"a":"é{}"}})", i)));
  changes.push_back(entry("acme_thing.last", "delete", "{}", "null"));
  const std::string out = run_tool({"check", "--format", "markdown"}, plan_of(changes)).out;
  CHECK(out.size() < 65536);
  CHECK(out.find("acme_thing.last") < out.find("acme_thing.n0"));
  const std::size_t shown = split(out, "**real** `").size() - 1;
  CHECK(contains(out, fmt::format("**{} less important entries are left out", 3001 - shown)));
}

TEST_CASE("text shows the same edit once and only the differing part of a long value") {
  const std::string filler(400, 'x');
  const auto edit = [&](const char* address) {
    return update(address, R"({"a":")" + filler + "old" + filler + "\"}",
                  R"({"a":")" + filler + "new" + filler + "\"}");
  };
  const std::string out = run_tool({"check"}, plan_of({edit("acme_thing.a"), edit("acme_thing.b")})).out;
  CHECK(contains(out, "2 alike"));
  CHECK(split(out, "xnewx").size() == 2);
  CHECK(out.size() < 400);
}

TEST_CASE("a replacement shows what it removes") {
  CHECK(
      contains(run_tool({"check"}, case_plan("terraform/simple-change-tofu")).out, R"(- attribute[0]  {name = "pk")"));
}

TEST_CASE("colour comes only when asked for, and never into a file") {
  const Sandbox sandbox;
  CHECK(contains(run_tool({"check", "--color", "always", "--output", "text=out.txt"}, plan_of({})).out, "\x1b["));
  CHECK_FALSE(contains(read_text_file("out.txt"), "\x1b["));
}

TEST_CASE("a failed check and a partial plan are stated") {
  CHECK(contains(run_tool({"check"}, case_plan("terraform/failing-check-block")).out,
                 "check.release failed: Release is 1.0.0"));
  CHECK(contains(run_tool({"check"}, case_plan("terraform/targeted-plan")).out, "The plan is partial"));
}

}  // namespace drifttool::testing
