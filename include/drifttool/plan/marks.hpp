#pragma once

#include <string_view>
#include <vector>

#include "drifttool/plan/plan.hpp"

namespace drifttool {

/// A plan leaves unknown members out of `after` and nulls unknown elements; this puts them back.
Value with_unknowns(const Value& value, const Value& mask, Arena& arena);
Value with_sensitive_marks(const Value& value, const Value& mask, Arena& arena);

/// Whether two identical values are marked sensitive in different places.
bool marks_differ(const Value& before, const Value& after);

/// Adds the text of every string and number that a mask covers.
void collect_marked(const Value& value, const Value& mask, std::vector<std::string_view>& marked);

/// False for the text of a mask that has no `true`.
bool marks_anything(std::string_view mask);

/// Parses a mask, or yields absent where it marks nothing, as most do.
Value parse_mask(const Plan& plan, std::string_view slice);

}  // namespace drifttool
