#pragma once

#include <cstddef>
#include <set>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace drifttool {

/// Finds the globs that match a text without trying them all. The globs' text must outlive the index.
class GlobIndex {
 public:
  void add(std::string_view glob, std::size_t id);
  /// The ids of the matching globs, sorted, each once.
  std::vector<std::size_t> find(std::string_view text) const;

 private:
  struct Item {
    std::string_view glob;
    std::size_t id;
  };
  /// Each glob is filed under its literal start or its literal end, whichever is longer.
  std::unordered_multimap<std::string_view, Item> by_anchor_;
  std::set<std::size_t> prefix_lengths_;
  std::set<std::size_t> suffix_lengths_;
};

}  // namespace drifttool
