#pragma once

#include <vector>

#include "../analysis.hpp"

namespace drifttool {

/// An object that the plan destroys at one address and creates at another.
struct Move {
  Item* from;
  Item* to;
};

/// Matches by unique name, or else by equal known values, in time that grows in step with the plan.
std::vector<Move> find_same_objects(Analysis& analysis);

}  // namespace drifttool
