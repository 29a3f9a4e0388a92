#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "drifttool/classify/explain.hpp"
#include "drifttool/classify/report.hpp"

namespace drifttool {

struct Presentation {
  bool show_all = false;
  bool colour = false;
};

/// Every format is a pure function of the report.
using Format = std::string (*)(const Report& report, const Presentation& presentation);

std::string format_text(const Report& report, const Presentation& presentation);
std::string format_json(const Report& report, const Presentation& presentation);
std::string format_markdown(const Report& report, const Presentation& presentation);
std::string format_sarif(const Report& report, const Presentation& presentation);
std::string format_junit(const Report& report, const Presentation& presentation);
std::string format_github(const Report& report, const Presentation& presentation);
std::string format_gitlab(const Report& report, const Presentation& presentation);

/// Throws InputError for an unknown name.
Format format_named(std::string_view name);

std::string format_explanation(const Explanation& explanation, const Presentation& presentation);

std::string_view version();

}  // namespace drifttool
