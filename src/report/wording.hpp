#pragma once

#include <string>
#include <vector>

#include "drifttool/classify/report.hpp"

// The sentences that several formats share. What they return is safe for a terminal, and one line unless it says
// otherwise.
namespace drifttool {

struct Counts {
  std::size_t dangerous_replace = 0;
  std::size_t real = 0;
  std::size_t spurious = 0;
  std::size_t real_drift = 0;
  std::size_t spurious_drift = 0;
  std::size_t errors = 0;
  std::size_t warnings = 0;
  std::size_t waived = 0;

  void add(const PlanReport& plan);
  static Counts of(const Report& report);
  /// "Plan: 1 dangerous-replace, 1 real, 3 spurious.  Drift: ..."
  std::string sentence() const;
};

/// "passed", "failed" or "could not check".
std::string_view gate_word(ExitCode code);

/// The diffs worth a reviewer's time, and a remark on the rest.
struct VisibleDiffs {
  std::vector<const DiffLine*> lines;
  std::string remark;
};
VisibleDiffs visible_diffs(const Entry& entry, bool show_all);

/// `path  before -> after`, without the mark.
std::string change_text(const DiffLine& line);
/// "forces replacement; spurious: ...", or nothing.
std::string annotation(const DiffLine& line);

/// "destroy, then create", with what the plan does about drift.
std::string summary_text(const Entry& entry);
/// Causes, waiver and baseline.
std::vector<std::string> remarks(const Entry& entry);

/// A plan's unit, or its source where that says more.
std::string plan_name(const PlanReport& plan);

/// Lines of YAML that waive what fails the gate; empty if nothing does.
std::vector<std::string> waivers_to_paste(const Report& report);
/// The `--allow` flags that do the same for one run; empty if they are too many.
std::string allow_flags(const Report& report);

/// Splits at line breaks, and makes each line printable.
std::vector<std::string> printable_lines(std::string_view text);

}  // namespace drifttool
