#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "drifttool/value/value.hpp"

namespace drifttool {

/// One step into a value: a key or a list index.
struct Step {
  static constexpr std::size_t kNoIndex = std::numeric_limits<std::size_t>::max();
  std::string_view key;
  std::size_t index = kNoIndex;

  bool is_index() const { return index != kNoIndex; }
  bool operator==(const Step&) const = default;
};

using Path = std::vector<Step>;
using PathView = std::span<const Step>;
/// A path without list indices.
using Keys = std::vector<std::string>;

Keys keys_of(PathView path);
/// Refers to the keys.
Path path_of(const Keys& keys);
Path without_indices(PathView path);

/// As Terraform writes it: `rule[0].tags["a.b"]`.
std::string path_text(PathView path);

const Value& value_at(const Value& root, PathView path);

/// Every value that `keys` lead to through any lists, with a final list opened into its elements.
/// A missing attribute or an empty list on the way yields one absent value; an unknown one yields itself.
void collect_values(const Value& root, std::span<const std::string> keys, std::vector<const Value*>& found);
std::vector<const Value*> values_at(const Value& root, std::span<const std::string> keys);

}  // namespace drifttool
