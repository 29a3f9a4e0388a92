#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <filesystem>
#include <string>
#include <vector>

#include "drifttool/support/text.hpp"
#include "drifttool/value/value.hpp"

namespace drifttool::testing {

using Words = std::vector<std::string>;

struct Result {
  int status;
  std::string out;
  std::string err;
};

/// An empty repository that is the working directory while this lives.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

 private:
  std::filesystem::path outer_;
  std::filesystem::path folder_;
};

void write_file(const std::string& path, std::string_view text);
std::string testdata(const std::string& path);
/// The text of testdata/cases/NAME.plan.json.
std::string case_plan(const std::string& name);
/// The names of all labelled cases, as case_plan takes them.
Words case_names();

/// Runs a command line in this process.
Result run_tool(const Words& arguments, std::string_view input = "");
/// `check --format json` with more flags; the plan is standard input.
Value report_of(std::string_view plan, const Words& flags = {});
/// The entry at an address, in "changes", "drift" or "outputs" of the first plan.
Value entry_of(const Value& report, std::string_view address, std::string_view section = "changes");
/// Absent if the entry lacks it.
Value hazard_of(const Value& entry, std::string_view id);

/// Parses JSON into memory that lasts until the process ends.
Value json(std::string_view text);
Arena& arena();

/// An entry of resource_changes. `more` is further members of its `change`, with a leading comma.
std::string entry(const std::string& address, const std::string& actions, const std::string& before,
                  const std::string& after, const std::string& more = "");
std::string update(const std::string& address, const std::string& before, const std::string& after,
                   const std::string& more = "");
/// `more` is further sections, with a leading comma.
std::string plan_of(const Words& changes, const std::string& more = "");
std::string drift_section(const Words& entries);

/// The verdict on an update of acme_thing under rules that are given by their paths and kinds alone.
std::string verdict_under(const Words& rules, const std::string& before, const std::string& after,
                          const std::string& more = "");
/// A rule file for verdict_under's rules.
std::string rule_file(const Words& rules);

inline const Words& all_formats() {
  static const Words formats{"text", "json", "markdown", "sarif", "junit", "github", "gitlab"};
  return formats;
}

}  // namespace drifttool::testing
