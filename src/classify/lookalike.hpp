#pragma once

#include <optional>
#include <string>

#include "drifttool/diff/diff.hpp"

namespace drifttool {

/// The kind of noise that a real difference resembles.
struct Lookalike {
  /// The last part of a rule id.
  std::string_view slug;
  std::string_view resemblance;
  /// The line of YAML that would explain it.
  std::string kind;
};

std::optional<Lookalike> lookalike_of(const Diff& diff);

/// An id for a team's rule at this path.
std::string draft_id(std::string_view type, std::string_view key_path, std::string_view slug);

}  // namespace drifttool
