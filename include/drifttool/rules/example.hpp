#pragma once

#include <string>
#include <utility>
#include <vector>

#include "drifttool/rules/rule.hpp"

namespace drifttool {

/// A rule's example, as the two sides of a whole resource.
struct Example {
  enum class Expect { Spurious, Real, Hazard, Safe };
  enum class Does { Update, Replace, Create, Delete };

  std::string location;
  std::string type;
  Expect expect = Expect::Real;
  Does does = Does::Update;
  bool in_drift = false;
  Value before;
  Value after;
  /// Unchanged resources: type and values.
  std::vector<std::pair<std::string, Value>> others;
};

/// Throws InputError at a mistake.
std::vector<Example> parse_examples(const Rule& rule, Arena& arena);
void check_examples(const Rule& rule);

}  // namespace drifttool
