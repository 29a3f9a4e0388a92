#pragma once

#include <set>
#include <string>
#include <string_view>

namespace drifttool {

using KeySet = std::set<std::string, std::less<>>;

/// Each throws an InputError that names what was given in place of a plan, and the right command.
[[noreturn]] void refuse_non_json(std::string_view text, std::size_t offset);
[[noreturn]] void refuse_non_plan(const KeySet& top_level_keys);

}  // namespace drifttool
