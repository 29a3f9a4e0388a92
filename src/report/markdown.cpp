#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "drifttool/report/formats.hpp"
#include "drifttool/support/text.hpp"
#include "layout.hpp"
#include "wording.hpp"

namespace drifttool {
namespace {

// GitHub takes 65,536 characters in a comment. Bytes are never fewer, and the rest is for headings and the closing
// lines.
constexpr std::size_t kBudget = 64'000;
constexpr std::size_t kMostAddresses = 20;
constexpr std::size_t kLongestBlock = 6'000;
constexpr std::size_t kLongestPhrase = 1'000;

std::string clipped(std::string_view text, std::size_t length) {
  return text.size() <= length ? std::string(text) : std::string(text.substr(0, character_start(text, length))) + "...";
}

// Text that can start no markup, link, mention or emoji.
std::string prose(std::string_view text) {
  std::string out;
  for (const char c : clipped(printable(text), kLongestPhrase)) {
    if (contains("\\`*_[]<>&|~#!:$", {&c, 1}) || (c == '.' && out.ends_with("www"))) out += '\\';
    out += c;
    if (c == '@') out += "&#8203;";
  }
  return out;
}

std::string fence_for(std::string_view text, std::size_t least) {
  std::size_t run = 0;
  for (const char c : text) {
    run = c == '`' ? run + 1 : 0;
    least = std::max(least, run + 1);
  }
  return std::string(least, '`');
}

std::string code(std::string_view raw) {
  const std::string text = clipped(printable(raw), kLongestPhrase);
  return fmt::format("{0}{2}{1}{2}{0}", fence_for(text, 1), text, contains(text, "`") ? " " : "");
}

std::string code_block(std::string_view language, const std::vector<std::string>& lines, std::string_view indent = "") {
  if (lines.empty()) return "";
  const std::string text = clipped(join(lines, "\n" + std::string(indent)), kLongestBlock);
  return fmt::format("{3}{0}{1}\n{3}{2}\n{3}{0}\n", fence_for(text, 3), language, text, indent);
}

// A fix is sentences, each of which may introduce code.
std::string fix_text(std::string_view fix) {
  std::string out;
  std::vector<std::string> snippet;
  for (const std::string& line : printable_lines(fix)) {
    if (!line.ends_with('.') && !line.ends_with(':')) {
      snippet.push_back(line);
      continue;
    }
    out += code_block("hcl", std::exchange(snippet, {}), "  ");
    out += fmt::format("\n  {}{}\n", out.empty() ? "**Fix:** " : "", prose(line));
  }
  return out + code_block("hcl", snippet, "  ");
}

std::string diff_block(const Entry& entry, bool show_all) {
  const VisibleDiffs visible = visible_diffs(entry, show_all);
  std::vector<std::string> lines;
  for (const DiffLine* line : visible.lines) {
    lines.push_back(fmt::format("{} {}", line->mark == '~' ? '!' : line->mark, change_text(*line)));
    if (const std::string note = annotation(*line); !note.empty()) lines.push_back("#   " + note);
    if (!line->hint.empty()) lines.push_back("#   " + line->hint);
  }
  if (!visible.remark.empty()) lines.push_back("# " + visible.remark);
  return code_block("diff", lines);
}

std::string group_text(const Group& group, std::string_view unit, bool show_all) {
  const Entry& entry = group.first();
  std::string out =
      fmt::format("{}**{}** {}{} ({})", group.is_consequence ? "↳ " : "", name_of(entry.verdict),
                  group.entries.size() == 1 ? code(entry.address) : fmt::format("{} alike", group.entries.size()),
                  unit.empty() ? "" : " in " + code(unit), prose(summary_text(entry)));
  if (entry.location && entry.location->exact)
    out += " at " + code(fmt::format("{}:{}", entry.location->file, entry.location->line));
  out += "\n\n";
  if (group.entries.size() > 1) {
    for (const Entry* one : std::span(group.entries).first(std::min(group.entries.size(), kMostAddresses)))
      out += code(one->address) + " ";
    out += group.entries.size() > kMostAddresses ? fmt::format("and {} more\n\n", group.entries.size() - kMostAddresses)
                                                 : "\n\n";
  }
  out += diff_block(entry, show_all);
  for (const std::string& remark : remarks(entry)) out += "- " + prose(remark) + "\n";
  for (const Hazard& hazard : entry.hazards) {
    const std::string_view open = hazard.is_error ? "🛑 **error**" : "⚠️ **warning**";
    out += fmt::format("- {} {}: {}\n{}", hazard.waived ? "waived" : open, code(hazard.id), prose(hazard.message),
                       hazard.waived ? "" : fix_text(hazard.fix));
  }
  for (const Advice& advice : entry.advice) out += fmt::format("- {}\n{}", prose(advice.message), fix_text(advice.fix));
  return out + "\n";
}

std::string head_of(const Report& report) {
  const ExitCode exit_code = report.exit_code();
  std::string out = fmt::format(
      "<!-- drifttool -->\n## {} drifttool: {}{}\n\n{}{}\n\n", exit_code == ExitCode::Passed ? "✅" : "❌",
      exit_code == ExitCode::CouldNotCheck ? "" : "gate ", gate_word(exit_code),
      report.plans.size() > 1 ? counted(report.plans.size(), "plan") + ". " : "", Counts::of(report).sentence());
  std::vector<std::string> notes;
  for (const std::string& error : report.errors) notes.push_back("🛑 " + prose(error));
  for (const PlanReport& plan : report.plans) {
    if (!plan.error.empty()) notes.push_back(fmt::format("🛑 {}: {}", code(plan.source), prose(plan.error)));
  }
  for (const PlanReport& plan : report.plans) {
    const std::string where = report.plans.size() > 1 ? code(plan_name(plan)) + ": " : "";
    for (const std::string& note : plan.notes) notes.push_back(where + "Note: " + prose(note));
    for (const std::string& address : plan.resolved) notes.push_back(where + code(address) + " no longer drifts.");
  }
  for (const std::string& note : report.notes) notes.push_back("Note: " + prose(note));
  std::size_t shown = 0;
  for (; shown < notes.size() && out.size() < kLongestBlock; ++shown) out += "- " + notes[shown] + "\n";
  if (shown < notes.size()) out += fmt::format("- and {} more\n", notes.size() - shown);
  return out + "\n";
}

std::string approval_of(const Report& report) {
  const std::vector<std::string> waivers = waivers_to_paste(report);
  if (waivers.empty()) return "";
  const std::string flags = allow_flags(report);
  return fmt::format("<details><summary>To approve</summary>\n\n{}In `.drifttool.yaml`:\n\n{}\n</details>\n",
                     flags.empty() ? "" : "For one run: " + code(flags) + "\n\n", code_block("yaml", waivers));
}

struct Piece {
  Group group;
  std::string unit;
  std::string text{};
};

// Renders the most important pieces that fit, and returns how many entries are left out.
std::size_t fill_budget(std::vector<Piece>& pieces, std::size_t budget, bool show_all) {
  std::vector<Piece*> by_importance;
  by_importance.reserve(pieces.size());
  for (Piece& piece : pieces) by_importance.push_back(&piece);
  std::ranges::stable_sort(by_importance, {}, [](const Piece* piece) {
    return std::pair(piece->group.first().gate == ExitCode::Passed, importance_of(piece->group.first()));
  });
  std::size_t left_out = 0;
  for (Piece* piece : by_importance) {
    std::string text = left_out == 0 ? group_text(piece->group, piece->unit, show_all) : "";
    if (text.empty() || text.size() > budget) {
      left_out += piece->group.entries.size();
      continue;
    }
    budget -= text.size();
    piece->text = std::move(text);
  }
  return left_out;
}

}  // namespace

std::string format_markdown(const Report& report, const Presentation& presentation) {
  std::vector<Piece> pieces;
  for (const PlanReport& plan : report.plans) {
    for (Group& group : lay_out(plan, true, presentation.show_all))
      pieces.push_back({std::move(group), report.plans.size() > 1 ? plan_name(plan) : ""});
  }
  std::ranges::stable_sort(pieces, {}, [](const Piece& piece) { return piece.group.section; });

  std::string out = head_of(report);
  const std::string approval = approval_of(report);
  const std::size_t left_out =
      fill_budget(pieces, kBudget - std::min(kBudget, out.size() + approval.size()), presentation.show_all);
  std::optional<Importance> section;
  for (const Piece& piece : pieces) {
    if (piece.text.empty()) continue;
    if (section != piece.group.section) {
      section = piece.group.section;
      out += section == Importance::Noise ? fmt::format("<details><summary>{}</summary>\n\n", title_of(*section))
                                          : fmt::format("### {}\n\n", title_of(*section));
    }
    out += piece.text;
  }
  if (section == Importance::Noise) out += "</details>\n\n";
  if (left_out > 0)
    out += fmt::format(
        "**{} less important entries are left out to fit a comment.** `--format text` or `json` has them all.\n\n",
        left_out);
  return out + approval;
}

}  // namespace drifttool
