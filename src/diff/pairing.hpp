#pragma once

#include <vector>

#include "walk.hpp"

namespace drifttool {

/// Which element before is which element after.
struct Pairing {
  static constexpr std::size_t kNone = Step::kNoIndex;
  /// For each element after, its index before.
  std::vector<std::size_t> source;
  /// Which of those pairs are identical.
  std::vector<bool> exact;
  /// The elements before that have no counterpart.
  std::vector<std::size_t> removed;
};

/// Pairs the elements of two lists by content, in time that grows in step with their size.
/// `element` is the site of the lists, marked as that of an element; `key` may be empty.
Pairing pair_elements(Walk& walk, const Site& element, const std::vector<Keys>& key);

}  // namespace drifttool
