#pragma once

#include <string>

#include "drifttool/classify/report.hpp"

namespace drifttool {

/// Points each entry at its block under the root module's folder. Files are named from the repository's root, as
/// code hosts expect, or else from the working directory.
void locate_entries(PlanReport& plan, const std::string& root_module);

}  // namespace drifttool
