#pragma once

#include "../analysis.hpp"

namespace drifttool {

/// Each raises its hazard on the entries that have it.
void find_declared_hazards(Analysis& analysis);
void find_destruction(Analysis& analysis);
void find_needless_replacements(Analysis& analysis);
void find_name_collisions(Analysis& analysis);
void find_in_use(Analysis& analysis);
void find_deletion_protection(Analysis& analysis);
void find_missing_moves(Analysis& analysis);
void find_unstable_inputs(Analysis& analysis);
/// Also says what the plan does about each real drift.
void find_reverted_drift(Analysis& analysis);

/// The surviving resources of these types that hold this object's id, name or other handle; a few at most.
std::vector<const Resource*> users_of(Analysis& analysis, const Item& item, const std::vector<std::string>& types);

/// "a", "a and b", "a, b, c and 4 more".
std::string listed(const std::vector<std::string>& names);

}  // namespace drifttool
