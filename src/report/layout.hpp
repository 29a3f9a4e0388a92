#pragma once

#include <vector>

#include "drifttool/classify/report.hpp"

namespace drifttool {

/// From the most to the least important.
enum class Importance { Dangerous, Real, Drift, Noise };

Importance importance_of(const Entry& entry);
std::string_view title_of(Importance importance);

/// Entries that read the same apart from their addresses.
struct Group {
  std::vector<const Entry*> entries;
  /// It stands beneath its cause, which is the nearest group before it that does not.
  bool is_consequence = false;
  /// That of the worst group under the same cause.
  Importance section = Importance::Noise;

  const Entry& first() const { return *entries.front(); }
};

/// A plan's entries in reading order: worst first, consequences beneath their cause, the same edit once.
std::vector<Group> lay_out(const PlanReport& plan, bool with_noise, bool show_all);

}  // namespace drifttool
