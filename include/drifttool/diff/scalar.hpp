#pragma once

#include <optional>
#include <string>

#include "drifttool/rules/rule_set.hpp"

namespace drifttool {

/// The one spelling of a typed scalar, or nothing if the text is not of that type.
std::optional<std::string> canonical(std::string_view text, const ScalarFormat& format);

/// A scalar in the spelling that some rules make of it.
struct Spelling {
  Kind kind;
  std::string text;
  bool operator==(const Spelling&) const = default;
};

/// Applies rewrites, aliases, formats and case folding, in that order. `used` gets the rules that changed anything.
Spelling normalise(const Value& scalar, const Rules& rules, Rules* used = nullptr);

}  // namespace drifttool
