#pragma once

#include <set>
#include <vector>

#include "drifttool/value/path.hpp"

namespace drifttool {

/// A set of paths that ignores list indices, since elements are paired by content and providers cut paths at sets.
class KeyPathSet {
 public:
  void add(PathView path) { paths_.insert(keys_of(path)); }
  bool contains(PathView path) const { return paths_.contains(keys_of(path)); }
  /// Whether the path lies at, beneath or above one in the set.
  bool overlaps(PathView path) const;

 private:
  using KeyPath = std::vector<std::string_view>;
  static KeyPath keys_of(PathView path);

  std::set<KeyPath> paths_;
};

}  // namespace drifttool
