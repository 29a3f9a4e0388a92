#include "drifttool/report/formats.hpp"

#include <fmt/format.h>

#include <array>

#include "drifttool/support/error.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {

Format format_named(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, Format>, 7> kFormats{{
      {"text", format_text},
      {"json", format_json},
      {"markdown", format_markdown},
      {"sarif", format_sarif},
      {"junit", format_junit},
      {"github", format_github},
      {"gitlab", format_gitlab},
  }};
  std::vector<std::string_view> names;
  for (const auto& [known, format] : kFormats) {
    if (known == name) return format;
    names.push_back(known);
  }
  throw InputError(fmt::format("there is no format '{}'{}", name, suggestion(name, names)));
}

std::string_view version() {
  return DRIFTTOOL_VERSION;
}

}  // namespace drifttool
