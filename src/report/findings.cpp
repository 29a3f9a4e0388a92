#include "findings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "drifttool/support/digest.hpp"
#include "drifttool/support/text.hpp"
#include "entry_text.hpp"
#include "wording.hpp"

namespace drifttool {
namespace {

Finding::Level level_of(const Entry& entry) {
  if (entry.gate != ExitCode::Passed || importance_of(entry) == Importance::Dangerous) return Finding::Level::Error;
  const bool notable = !entry.hazards.empty() || importance_of(entry) == Importance::Drift;
  return notable && !entry.waived && !entry.in_baseline ? Finding::Level::Warning : Finding::Level::Note;
}

std::string check_of(const Entry& entry) {
  if (entry.verdict != Verdict::DangerousReplace && !entry.hazards.empty()) return entry.hazards[0].id;
  return std::string(importance_of(entry) == Importance::Drift ? "drift" : name_of(entry.verdict));
}

}  // namespace

std::string plain_text(const Entry& entry, const Presentation& presentation) {
  std::string out;
  const Presentation plain{presentation.show_all, false};
  EntryText(out, plain).write(Group{{&entry}});
  out.pop_back();
  return out;
}

std::vector<Finding> findings_of(const Report& report, const Presentation& presentation) {
  std::vector<Finding> findings;
  const auto add_remark = [&](Finding::Level level, const std::string& check, const std::string& file,
                              const std::string& text) {
    findings.push_back({level, check, printable(text), printable(text), {file}, sha256(file + text), ""});
  };
  for (const std::string& error : report.errors) add_remark(Finding::Level::Error, "could-not-check", ".", error);
  for (const PlanReport& plan : report.plans) {
    const std::string where = report.plans.size() > 1 ? " in " + plan_name(plan) : "";
    // Code hosts want a relative path, even where no source file is known.
    const std::string file =
        plan.source.starts_with('/') ? plan.source.substr(plan.source.rfind('/') + 1) : plan.source;
    if (!plan.error.empty())
      add_remark(Finding::Level::Error, "could-not-check", file, plan.source + ": " + plan.error);
    for (const std::string& note : plan.notes) add_remark(Finding::Level::Warning, "note", file, note);
    PlanReport::for_each_entry(plan, [&](const Entry& entry) {
      if (entry.is_noise() && !presentation.show_all && entry.gate == ExitCode::Passed) return;
      findings.push_back({level_of(entry), check_of(entry),
                          fmt::format("{} {}{}", check_of(entry), printable(entry.address), where),
                          plain_text(entry, presentation), entry.location.value_or(SourceLocation{file}),
                          sha256(where + entry.fingerprint), entry.waived ? printable(entry.waiver) : ""});
    });
  }
  for (const std::string& note : report.notes) add_remark(Finding::Level::Note, "note", ".", note);
  std::ranges::stable_sort(findings, {}, &Finding::level);
  return findings;
}

}  // namespace drifttool
