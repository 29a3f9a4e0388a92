#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "drifttool/support/text.hpp"
#include "entry_text.hpp"
#include "wording.hpp"

namespace drifttool {
namespace {

void write_plan(const PlanReport& plan, const Presentation& presentation, std::string& out) {
  EntryText text(out, presentation);
  std::optional<Importance> section;
  for (const Group& group : lay_out(plan, presentation.show_all, presentation.show_all)) {
    if (section != group.section)
      out += text.painted(fmt::format("== {}", title_of(group.section)), style::kBold) + "\n\n";
    section = group.section;
    text.write(group);
    out += '\n';
  }
  for (const std::string& address : plan.resolved)
    out += fmt::format("resolved  {} no longer drifts\n", printable(address));
  for (const std::string& note : plan.notes)
    out += fmt::format("{}  {}\n", text.painted("note", style::kCaution), printable(note));
  if (!plan.resolved.empty() || !plan.notes.empty()) out += '\n';
}

void write_plans_by_name(const Report& report, const Presentation& presentation, std::string& out) {
  const EntryText text(out, presentation);
  for (const PlanReport& plan : report.plans) {
    Counts counts;
    counts.add(plan);
    const std::string state = plan.error.empty() ? counts.sentence() : printable(plan.error);
    out += fmt::format("{}  {}\n{}\n\n", text.painted("#### " + plan_name(plan), style::kBold),
                       gate_word(plan.exit_code), state);
    write_plan(plan, presentation, out);
  }
}

}  // namespace

std::string format_text(const Report& report, const Presentation& presentation) {
  // With nothing to report, the error on standard error is all that there is to say.
  if (std::ranges::all_of(report.plans, [](const PlanReport& plan) { return !plan.error.empty(); })) return "";
  std::string out;
  const EntryText text(out, presentation);
  if (report.plans.size() == 1) {
    write_plan(report.plans[0], presentation, out);
  } else {
    write_plans_by_name(report, presentation, out);
  }
  for (const std::string& error : report.errors)
    out += fmt::format("{}  {}\n\n", text.painted("error", style::kDanger), printable(error));
  for (const std::string& note : report.notes)
    out += fmt::format("{}  {}\n", text.painted("note", style::kCaution), printable(note));
  if (!report.notes.empty()) out += '\n';

  if (const std::vector<std::string> waivers = waivers_to_paste(report); !waivers.empty()) {
    const std::string flags = allow_flags(report);
    if (!flags.empty()) out += text.painted("To approve for one run: " + flags, style::kFaint) + "\n";
    out += text.painted(fmt::format("{} in .drifttool.yaml:\n{}", flags.empty() ? "To approve, put" : "Or put",
                                    join(waivers, "\n")),
                        style::kFaint) +
           "\n\n";
  }
  const ExitCode code = report.exit_code();
  if (report.plans.size() > 1) out += counted(report.plans.size(), "plan") + ".  ";
  return out += fmt::format("{}  Gate: {}.\n", Counts::of(report).sentence(),
                            text.painted(gate_word(code), code == ExitCode::Passed ? style::kGood : style::kDanger));
}

}  // namespace drifttool
