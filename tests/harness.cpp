#include "harness.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <sstream>

#include "drifttool/cli/run.hpp"
#include "drifttool/plan/address.hpp"
#include "drifttool/support/files.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool::testing {

namespace fs = std::filesystem;

Sandbox::Sandbox() : outer_(fs::current_path()) {
  std::string name = (fs::temp_directory_path() / "drifttool-test-XXXXXX").string();
  REQUIRE(mkdtemp(name.data()) != nullptr);
  folder_ = name;
  fs::create_directory(folder_ / ".git");
  fs::current_path(folder_);
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::current_path(outer_, ignored);
  fs::remove_all(folder_, ignored);
}

void write_file(const std::string& path, std::string_view text) {
  fs::create_directories(fs::absolute(path).parent_path());
  write_file_atomically(path, text);
}

std::string testdata(const std::string& path) {
  return TESTDATA "/" + path;
}

std::string case_plan(const std::string& name) {
  return read_text_file(testdata("cases/" + name + ".plan.json"));
}

Words case_names() {
  constexpr std::string_view kEnding = ".plan.json";
  const std::string folder = testdata("cases/");
  Words names;
  for (const std::string& file : files_beneath(folder)) {
    if (file.ends_with(kEnding))
      names.push_back(file.substr(folder.size(), file.size() - folder.size() - kEnding.size()));
  }
  return names;
}

Result run_tool(const Words& arguments, std::string_view input) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
  write_all(fileno(file.get()), input);
  lseek(fileno(file.get()), 0, SEEK_SET);
  std::ostringstream out;
  std::ostringstream err;
  const int status = run(arguments, {fileno(file.get()), out, err});
  return {status, out.str(), err.str()};
}

Arena& arena() {
  static Arena lasting;
  return lasting;
}

Value json(std::string_view text) {
  const std::optional<Value> value = decode_json(text, arena());
  if (!value) FAIL("not JSON: " << text.substr(0, 2000));
  return value.value_or(Value());
}

Value report_of(std::string_view plan, const Words& flags) {
  Words arguments{"check", "--format", "json"};
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  const Result result = run_tool(arguments, plan);
  if (!result.err.empty()) FAIL(result.err);
  return json(result.out);
}

Value entry_of(const Value& report, std::string_view address, std::string_view section) {
  for (const Value& one : report["plans"].at(0)[section].items()) {
    if (one["address"].text() == address) return one;
  }
  FAIL(address << " is not in " << section);
  return {};
}

Value hazard_of(const Value& entry, std::string_view id) {
  for (const Value& hazard : entry["hazards"].items()) {
    if (hazard["id"].text() == id) return hazard;
  }
  return {};
}

std::string entry(const std::string& address, const std::string& actions, const std::string& before,
                  const std::string& after, const std::string& more) {
  const std::string_view resource = parse_address(address).resource;
  return fmt::format(
      R"({{"address":{},"mode":"managed","type":"{}","change":{{"actions":["{}"],"before":{},"after":{}{}}}}})",
      quote(address), resource.substr(0, resource.find('.')), replace_all(actions, ",", "\",\""), before, after, more);
}

std::string update(const std::string& address, const std::string& before, const std::string& after,
                   const std::string& more) {
  return entry(address, "update", before, after, more);
}

std::string plan_of(const Words& changes, const std::string& more) {
  return fmt::format(R"({{"format_version":"1.2","planned_values":{{}},"resource_changes":[{}]{}}})",
                     join(changes, ","), more);
}

std::string drift_section(const Words& entries) {
  return R"(,"resource_drift":[)" + join(entries, ",") + "]";
}

std::string rule_file(const Words& rules) {
  std::string text = "rules:\n";
  for (const std::string& rule : rules)
    text += fmt::format("  - {{id: test.r{}, types: [acme_thing], why: Same., {}}}\n", text.size(), rule);
  return text;
}

std::string verdict_under(const Words& rules, const std::string& before, const std::string& after,
                          const std::string& more) {
  const Sandbox sandbox;
  write_file(".drifttool.yaml", rule_file(rules));
  return std::string(
      entry_of(report_of(plan_of({update("acme_thing.a", before, after, more)})), "acme_thing.a")["verdict"].text());
}

}  // namespace drifttool::testing
