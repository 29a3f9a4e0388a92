#pragma once

#include <string>
#include <vector>

namespace drifttool {

/// The root modules that these folders or files belong to, sorted: a module that others call stands for its callers,
/// and a folder without Terraform files for the modules beneath it. Callers are sought in the whole repository.
/// Throws InputError where a path belongs to no module.
std::vector<std::string> root_modules_of(const std::vector<std::string>& paths);

}  // namespace drifttool
