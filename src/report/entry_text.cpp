#include "entry_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "drifttool/support/text.hpp"
#include "wording.hpp"

namespace drifttool {
namespace {

constexpr std::size_t kWidth = 118;
constexpr std::size_t kLabelWidth = 9;

std::size_t break_position(std::string_view text, std::size_t width) {
  if (text.size() <= width) return text.size();
  for (std::size_t at = width; at > 0; --at) {
    if (text[at - 1] == ' ' && is_alnum(text[at])) return at;
  }
  return text.size();
}

std::string_view style_of(const Entry& entry) {
  if (importance_of(entry) == Importance::Dangerous) return style::kDanger;
  return entry.verdict == Verdict::Spurious ? style::kGood : style::kCaution;
}

}  // namespace

std::string EntryText::painted(std::string_view text, std::string_view style) const {
  return presentation_.colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
}

void EntryText::line(std::string_view text) {
  // To a CI runner, a line that starts with `::` is a command.
  out_.append(indent_).append(trim(text).starts_with("::") ? "\\" : "").append(text).push_back('\n');
}

void EntryText::labelled(const std::string& label, std::size_t label_width, std::string_view text) {
  std::string lead = label;
  for (const std::string& whole : printable_lines(text)) {
    const bool prose = whole.ends_with('.') || whole.ends_with(':');
    std::string_view rest = whole;
    do {
      const std::size_t end =
          prose ? break_position(rest, kWidth - std::min(indent_.size() + label_width, kWidth / 2)) : rest.size();
      line(lead.append(rest.substr(0, end < rest.size() ? end - 1 : end)));
      lead.assign(label_width, ' ');
      rest.remove_prefix(end);
    } while (!rest.empty());
  }
}

void EntryText::heading(const Group& group) {
  const Entry& entry = group.first();
  const auto named = [&](const Entry& one, const std::string& summary) {
    const bool located = one.location && one.location->exact;
    return painted(printable(one.address), style::kBold) + summary +
           (located ? painted(fmt::format("  {}:{}", printable(one.location->file), one.location->line), style::kFaint)
                    : "");
  };
  const std::string summary = fmt::format("  ({})", summary_text(entry));
  const std::string verdict = painted(name_of(entry.verdict), style_of(entry)) + "  ";
  indent_.assign(group.is_consequence ? 4 : 0, ' ');
  line(verdict +
       (group.entries.size() == 1 ? named(entry, summary) : fmt::format("{} alike{}", group.entries.size(), summary)));
  indent_ += "    ";
  if (group.entries.size() == 1) return;
  for (const Entry* one : group.entries) line("  " + named(*one, ""));
}

void EntryText::diff(const DiffLine& diff) {
  const std::string change = change_text(diff);
  const std::string note = annotation(diff);
  const std::string start =
      painted(std::string(1, diff.mark), diff.mark == '+' ? style::kGood : style::kCaution) + " " + change;
  const std::string_view note_style = diff.forces_replacement ? style::kDanger : style::kFaint;
  if (note.empty()) {
    line(start);
  } else if (indent_.size() + change.size() + note.size() < kWidth) {
    line(start + (change.empty() ? "" : "  ") + painted(note, note_style));
  } else {
    line(start);
    for (std::string_view rest = note; !rest.empty();) {
      const std::size_t end = break_position(rest, kWidth - indent_.size() - 4);
      line("    " + painted(trim(rest.substr(0, end)), note_style));
      rest.remove_prefix(end);
    }
  }
  if (!diff.hint.empty())
    labelled("    hint ", kLabelWidth,
             diff.hint + " If it does not, add under `rules:` in .drifttool.yaml:\n" + diff.hint_rule);
}

void EntryText::findings(const Entry& entry) {
  const auto label = [&](std::string_view word, std::string_view style) {
    return painted(word, style) + std::string(kLabelWidth - word.size(), ' ');
  };
  for (const std::string& remark : remarks(entry)) line(painted(remark, style::kFaint));
  for (const Hazard& hazard : entry.hazards) {
    const std::string severity = hazard.waived ? label("waived", style::kFaint)
                                               : label(hazard.is_error ? "error" : "warning",
                                                       hazard.is_error ? style::kDanger : style::kCaution);
    labelled(severity, kLabelWidth, hazard.id + ": " + hazard.message);
    if (!hazard.waived) labelled(label("  fix", style::kGood), kLabelWidth, hazard.fix);
  }
  for (const Advice& advice : entry.advice) {
    labelled(label("note", style::kBold), kLabelWidth, advice.message);
    labelled(label("  fix", style::kGood), kLabelWidth, advice.fix);
  }
  if (!entry.is_noise()) return;
  const auto with_fix = std::ranges::find_if(entry.diffs, [](const DiffLine& line) { return !line.fix.empty(); });
  if (with_fix != entry.diffs.end()) labelled(label("  fix", style::kGood), kLabelWidth, with_fix->fix);
}

void EntryText::write(const Group& group) {
  heading(group);
  const VisibleDiffs visible = visible_diffs(group.first(), presentation_.show_all);
  for (const DiffLine* shown : visible.lines) diff(*shown);
  if (!visible.remark.empty()) line("  " + painted(visible.remark, style::kFaint));
  findings(group.first());
}

}  // namespace drifttool
