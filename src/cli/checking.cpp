#include "checking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "drifttool/plan/reader.hpp"
#include "drifttool/sources/locate.hpp"
#include "drifttool/support/error.hpp"
#include "drifttool/support/files.hpp"
#include "drifttool/support/limits.hpp"
#include "drifttool/support/parallel.hpp"

namespace drifttool {
namespace {

PlanReport unreadable(const InputError& error) {
  PlanReport report;
  report.error = error.what();
  report.exit_code = ExitCode::CouldNotCheck;
  return report;
}

std::vector<PlanReport> check_input(const Input& input, const Team::ForUnit& judge, std::size_t threads) {
  std::vector<PlanReport> reports;
  try {
    const Buffer buffer = input.load();
    const std::vector<std::string_view> documents = split_documents(buffer.text());
    // The plans of a stream come from root modules that it does not name.
    const std::string root_module = documents.size() == 1 ? input.root_module() : "";
    reports.resize(documents.size());
    for_each_index(documents.size(), threads, [&](std::size_t i) {
      try {
        reports[i] = classify(read_document(buffer, documents[i]), *judge.rules, judge.settings);
        if (!root_module.empty()) locate_entries(reports[i], root_module);
      } catch (const InputError& error) {
        reports[i] = unreadable(error);
      }
    });
  } catch (const InputError& error) {
    reports = {unreadable(error)};
  }
  for (std::size_t i = 0; i < reports.size(); ++i) {
    reports[i].source = reports.size() == 1 ? input.source : fmt::format("{}#{}", input.source, i + 1);
    reports[i].unit = input.unit;
  }
  return reports;
}

}  // namespace

Presentation presentation_of(const Options& options, const Streams& streams) {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  const bool by_default = streams.out_is_terminal && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  return {options.show == "all", options.color == "always" || (options.color == "auto" && by_default)};
}

Checking::Checking(const Options& options, const Streams& streams)
    : options_(options), streams_(streams), team_(options), format_(format_named(options.format)) {
  for (const std::string& output : options.outputs) {
    const std::size_t equals = output.find('=');
    if (equals == std::string::npos || equals + 1 == output.size()) {
      throw InputError(
          fmt::format("--output '{}' is not FORMAT=PATH; write it like --output json=report.json", output));
    }
    const std::string path = output.substr(equals + 1);
    const auto is_same_file = [&](const std::string& other) { return same_file(path, other); };
    if (std::ranges::any_of(options.paths, is_same_file) || std::ranges::any_of(team_.files(), is_same_file) ||
        std::ranges::any_of(outputs_, is_same_file, &Output::path)) {
      throw InputError(fmt::format("--output would overwrite {}, which this run also uses; name another file", path));
    }
    outputs_.push_back({format_named(output.substr(0, equals)), path});
  }
  if (!options.baseline.empty()) baselines_.emplace(options.baseline, read_text_file(options.baseline, kMaxPlanBytes));
}

ExitCode Checking::run(const std::vector<Input>& inputs, bool in_parallel) {
  std::vector<Team::ForUnit> judges;
  for (const Input& input : inputs) {
    judges.push_back(team_.for_unit(input.unit));
    if (baselines_ && team_.permits_baseline(input.unit))
      judges.back().settings.baseline = &baselines_->of_unit(input.unit, inputs.size() == 1);
  }
  const std::size_t threads = in_parallel ? std::thread::hardware_concurrency() : 1;
  std::vector<std::vector<PlanReport>> results(inputs.size());
  for_each_index(inputs.size(), threads, [&](std::size_t i) {
    results[i] = check_input(inputs[i], judges[i], inputs.size() == 1 ? threads : 1);
  });

  Report report;
  for (std::vector<PlanReport>& plans : results) std::ranges::move(plans, std::back_inserter(report.plans));
  const auto checked = static_cast<std::size_t>(std::ranges::count(report.plans, "", &PlanReport::error));
  if (checked < options_.expect_plans) {
    report.errors.push_back(fmt::format("expected {} plans but checked {}; look for a unit that failed to plan",
                                        options_.expect_plans, checked));
  }
  if (baselines_) baselines_->list_resolved(report, inputs.size() == 1);
  report.notes = team_.notes(report);
  write(report);
  return report.exit_code();
}

void Checking::write(const Report& report) const {
  for (const PlanReport& plan : report.plans) {
    if (!plan.error.empty()) complain(streams_, plan.source + ": " + plan.error);
  }
  for (const std::string& error : report.errors) complain(streams_, error);

  // One destination that fails does not cost the others their report.
  std::optional<InputError> failure;
  const Presentation presentation = presentation_of(options_, streams_);
  for (const Output& output : outputs_) {
    try {
      write_file_atomically(output.path, output.format(report, {presentation.show_all, false}));
    } catch (const InputError& error) {
      failure = error;
    }
  }
  print(streams_, format_(report, presentation));
  if (failure) throw InputError(*failure);
}

}  // namespace drifttool
