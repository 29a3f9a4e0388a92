#include "options.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <sstream>

#include "drifttool/report/formats.hpp"
#include "drifttool/support/error.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

constexpr const char* kExamples = R"(Examples:
  terraform plan -out=tfplan && terraform show -json tfplan | drifttool check
  drifttool check plans/ --output markdown=comment.md --output sarif=drift.sarif
  drifttool check --fail-on drift --baseline yesterday.json plan.json
  drifttool plan envs/prod -- -var-file=prod.tfvars
  drifttool explain module.db.ADDRESS plan.json

Exit status: 0 passed, 1 could not check, 2 the gate failed, 3 it failed on something dangerous.)";

// Takes one value each time, so that it cannot swallow the plan files after it.
CLI::Option* add_repeatable(CLI::App& command, const std::string& flag, std::vector<std::string>& values,
                            const std::string& type, const std::string& help) {
  return command.add_option(flag, values, help)->type_name(type)->allow_extra_args(false);
}

void add_rule_options(CLI::App& command, Options& options) {
  add_repeatable(command, "--rules", options.rule_paths, "PATH", "Add a rule file, or a folder of them");
  CLI::Option* config =
      command.add_option("--config", options.config, "Use this in place of the nearest .drifttool.yaml")
          ->type_name("FILE");
  command.add_flag("--no-config", options.no_config, "Use no .drifttool.yaml")->excludes(config);
  command.add_option("--policy", options.policy, "Central settings that the repository can only tighten")
      ->type_name("FILE");
  command.add_option("--unit", options.unit, "The plan's name, for settings and waivers that are scoped to units")
      ->type_name("NAME");
}

void add_reading_options(CLI::App& command, Options& options) {
  add_rule_options(command, options);
  command.add_option("--terraform", options.terraform, "The program to run (default: terraform, or else tofu)")
      ->type_name("BINARY");
  command.add_option("--source-dir", options.source_dir, "The root module's folder, for file and line")
      ->type_name("DIR");
  command.add_option("--color", options.color, "Colour in the text report")
      ->check(CLI::IsMember({"auto", "always", "never"}));
}

void add_gate_options(CLI::App& command, Options& options) {
  add_repeatable(command, "--fail-on", options.fail_on, "LEVELS",
                 "dangerous (default), drift, real, any or never; a comma-separated list")
      ->delimiter(',');
  command.add_option("--format", options.format, "text (default), json, markdown, sarif, junit, github or gitlab")
      ->type_name("FORMAT");
  add_repeatable(command, "--output", options.outputs, "FORMAT=PATH", "Also write this format to a file");
  command.add_option("--show", options.show, "`all` adds the spurious entries with their reasons")
      ->check(CLI::IsMember({"important", "all"}));
  add_repeatable(command, "--allow", options.allow, "FINDING", "Waive a fingerprint or an address for this run");
  command.add_option("--baseline", options.baseline, "Fail only on drift that this JSON report does not have")
      ->type_name("REPORT");
  command.add_option("--expect-plans", options.expect_plans, "Fail unless at least this many plans were checked")
      ->type_name("N")
      ->check(CLI::NonNegativeNumber.description(""));
  add_reading_options(command, options);
}

CLI::App& add_command(CLI::App& parent, const std::string& name, const std::string& help, Command command,
                      Options& options) {
  CLI::App* added = parent.add_subcommand(name, help);
  added->callback([&options, command] { options.command = command; });
  return *added;
}

void add_rules_commands(CLI::App& rules, Options& options) {
  rules.require_subcommand(1);
  CLI::App& list = add_command(rules, "list", "List the rules", rules_list_command, options);
  list.add_option("--type", options.type, "Only those for this resource type");
  add_rule_options(list, options);

  CLI::App& show = add_command(rules, "show", "Print a rule with its examples", rules_show_command, options);
  show.add_option("ID", options.subject, "The rule's id")->required();
  add_rule_options(show, options);

  CLI::App& test =
      add_command(rules, "test", "Run the examples of rule files, or of every rule", rules_test_command, options);
  test.add_option("PATH", options.paths, "Rule files or folders");
  test.add_option("--schema", options.schema, "Check types and paths against `terraform providers schema -json`")
      ->type_name("FILE");
  add_rule_options(test, options);

  CLI::App& suggest = add_command(rules, "suggest", "Draft rules from a plan taken just after a successful apply",
                                  rules_suggest_command, options);
  suggest.add_option("PLAN", options.paths, "Plan files (default: standard input)");
  add_reading_options(suggest, options);
}

}  // namespace

Options parse_options(const std::vector<std::string>& arguments, const Streams& streams) {
  Options options;
  CLI::App app("Sorts a Terraform or OpenTofu plan into real changes, noise and dangerous replacements.", "drifttool");
  app.set_version_flag("--version", "drifttool " + std::string(version()));
  app.footer(kExamples);
  app.require_subcommand(0, 1);

  CLI::App& check = add_command(app, "check", "Classify plans, and gate on the result", check_command, options);
  check.add_option("PLAN", options.paths,
                   "Plan JSON, binary plans or folders of plans; - or nothing for standard input");
  add_gate_options(check, options);

  CLI::App& plan = add_command(
      app, "plan",
      "Plan the root modules of folders or changed files, and check them; arguments after -- go to Terraform",
      plan_command, options);
  plan.add_option("PATH", options.paths, "Folders or files (default: the working directory)");
  plan.add_flag("--init", options.init, "Run `init` in each root module first");
  add_gate_options(plan, options);

  CLI::App& explain = add_command(app, "explain", "Show how one entry got its verdict", explain_command, options);
  explain.add_option("ADDRESS", options.subject, "A resource, or output.NAME")->required();
  explain.add_option("PLAN", options.paths, "Plan files (default: standard input)");
  add_reading_options(explain, options);

  add_rules_commands(*app.add_subcommand("rules", "List, test and draft rules"), options);

  const bool planning = !arguments.empty() && arguments[0] == "plan";
  const auto own_end = planning ? std::ranges::find(arguments, "--") : arguments.end();
  if (own_end != arguments.end()) options.terraform_arguments.assign(own_end + 1, arguments.end());
  if (std::any_of(arguments.begin(), own_end, [](const std::string& word) { return word.empty(); })) {
    throw InputError("an argument is empty, perhaps from an unset variable; give it a value or leave it out");
  }
  try {
    app.parse(std::vector<std::string>(std::make_reverse_iterator(own_end), arguments.rend()));
  } catch (const CLI::Success& request) {
    std::ostringstream answer;
    app.exit(request, answer);
    print(streams, answer.str());
    return {};
  } catch (const CLI::ParseError& error) {
    throw InputError(std::string(error.what()) + "; see `drifttool --help`");
  }
  if (options.command == nullptr) {
    streams.err << app.help();
    throw InputError("name a command");
  }
  return options;
}

}  // namespace drifttool
