#include "drifttool/classify/classify.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis.hpp"

namespace drifttool {
namespace {

// Diffs beneath one hidden value all read the same.
void merge_repeated_lines(std::vector<DiffLine>& lines) {
  const auto same = [](const DiffLine& a, const DiffLine& b) {
    return a.sensitive && b.sensitive && a.path == b.path && a.rule == b.rule && a.waived == b.waived &&
           a.incidental == b.incidental;
  };
  lines.erase(std::unique(lines.begin(), lines.end(), same), lines.end());
}

std::vector<Entry> take_entries(std::vector<Item>& items) {
  std::vector<Entry> entries;
  entries.reserve(items.size());
  for (Item& item : items) {
    merge_repeated_lines(item.entry.diffs);
    entries.push_back(std::move(item.entry));
  }
  return entries;
}

void add_plan_notes(Analysis& analysis, const Settings& settings, PlanReport& report) {
  report.complete = analysis.plan.complete;
  if (!report.complete) {
    report.notes.emplace_back(
        "The plan is partial (-target, or deferred changes), so it cannot show that nothing else differs.");
    if (settings.fail_on.drift) report.exit_code = ExitCode::Failed;
  }
  for (const FailedCheck& check : analysis.plan.failed_checks) {
    report.notes.push_back(fmt::format("{} failed{}{}", analysis.redactor.address(check.address),
                                       check.message.empty() ? "." : ": ", analysis.redactor.text(check.message)));
    if (settings.fail_on.any) report.exit_code = ExitCode::Failed;
  }
}

}  // namespace

void complete(Analysis& analysis, const Settings& settings) {
  find_hazards(analysis, settings);
  trace_causes(analysis);
  for (auto* section : {&analysis.changes, &analysis.drift, &analysis.outputs}) {
    for (Item& item : *section) {
      describe(analysis, item);
      apply_gate(item, settings);
    }
  }
}

PlanReport classify(const Plan& plan, const RuleSet& rules, const Settings& settings) {
  Analysis analysis(plan, rules);
  complete(analysis, settings);

  PlanReport report;
  report.unit = settings.unit;
  report.fail_on = settings.fail_on.names();
  report.changes = take_entries(analysis.changes);
  report.drift = take_entries(analysis.drift);
  report.outputs = take_entries(analysis.outputs);
  add_plan_notes(analysis, settings, report);
  PlanReport::for_each_entry(report, [&](const Entry& entry) {
    report.exit_code = worse(report.exit_code, entry.gate);
    analysis.configuration.collect_module_sources(entry.address, report.module_sources);
  });
  return report;
}

}  // namespace drifttool
