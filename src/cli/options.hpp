#pragma once

#include <optional>
#include <string>
#include <vector>

#include "drifttool/classify/report.hpp"
#include "drifttool/cli/run.hpp"

namespace drifttool {

struct Options;
using Command = ExitCode (*)(const Options& options, const Streams& streams);

/// The command line. Each command reads the fields that its flags fill.
struct Options {
  /// Null where parsing has already answered, with help or the version.
  Command command = nullptr;
  std::vector<std::string> paths;
  /// An address or a rule id.
  std::string subject;

  std::string config;
  bool no_config = false;
  std::string policy;
  std::vector<std::string> rule_paths;
  std::string unit;

  std::vector<std::string> fail_on;
  std::vector<std::string> allow;
  std::string baseline;
  std::size_t expect_plans = 0;

  std::string format = "text";
  std::vector<std::string> outputs;
  std::string show = "important";
  std::string color = "auto";
  std::string source_dir;

  std::string terraform;
  std::vector<std::string> terraform_arguments;
  bool init = false;

  std::string schema;
  std::string type;
};

/// Throws InputError at bad usage.
Options parse_options(const std::vector<std::string>& arguments, const Streams& streams);

ExitCode check_command(const Options& options, const Streams& streams);
ExitCode plan_command(const Options& options, const Streams& streams);
ExitCode explain_command(const Options& options, const Streams& streams);
ExitCode rules_list_command(const Options& options, const Streams& streams);
ExitCode rules_show_command(const Options& options, const Streams& streams);
ExitCode rules_test_command(const Options& options, const Streams& streams);
ExitCode rules_suggest_command(const Options& options, const Streams& streams);

/// Writes to standard output. Throws InputError if that fails.
void print(const Streams& streams, std::string_view text);
/// Writes a line to standard error.
void complain(const Streams& streams, std::string_view message);

}  // namespace drifttool
