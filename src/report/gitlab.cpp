#include <array>

#include "findings.hpp"
#include "json_text.hpp"

namespace drifttool {

std::string format_gitlab(const Report& report, const Presentation& presentation) {
  std::string out;
  append_array(out, findings_of(report, presentation), [](const Finding& finding) {
    constexpr std::array kSeverities{"critical", "major", "info"};
    return Json{{"description", finding.message},
                {"check_name", finding.check},
                {"fingerprint", finding.fingerprint},
                {"severity", kSeverities.at(static_cast<std::size_t>(finding.level))},
                {"location", {{"path", finding.location.file}, {"lines", {{"begin", finding.location.line}}}}}};
  });
  return out += '\n';
}

}  // namespace drifttool
