#include <fmt/format.h>

#include <array>

#include "drifttool/support/percent.hpp"
#include "drifttool/support/text.hpp"
#include "findings.hpp"
#include "wording.hpp"

namespace drifttool {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
  return percent_encoded(text, [&](char c) { return !contains(special, {&c, 1}); });
}

std::string property(std::string_view text) {
  return escaped(printable(text), "%:,");
}

}  // namespace

std::string format_github(const Report& report, const Presentation& presentation) {
  constexpr std::array kCommands{"error", "warning", "notice"};
  std::string out;
  for (const Finding& finding : findings_of(report, presentation)) {
    const SourceLocation& place = finding.location;
    out += fmt::format("::{} {}title={}::{}\n", kCommands.at(static_cast<std::size_t>(finding.level)),
                       place.exact ? fmt::format("file={},line={},", property(place.file), place.line) : "",
                       property(finding.title), escaped(finding.message, "%\n"));
  }
  return out += fmt::format("{}  Gate: {}.\n", Counts::of(report).sentence(), gate_word(report.exit_code()));
}

}  // namespace drifttool
