#pragma once

#include <cstddef>

namespace drifttool {

inline constexpr std::size_t kMaxPlanBytes = std::size_t{2} << 30;
/// For rule files, configuration and Terraform sources.
inline constexpr std::size_t kMaxTextFileBytes = std::size_t{64} << 20;
/// For plans, rule files and embedded documents.
inline constexpr std::size_t kMaxNesting = 256;
/// How many times its own size a YAML text may grow through aliases.
inline constexpr std::size_t kMaxAliasGrowth = 50;

}  // namespace drifttool
