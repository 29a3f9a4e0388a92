#pragma once

#include <string_view>
#include <unordered_set>
#include <vector>

#include "drifttool/value/value.hpp"

namespace drifttool {

/// Finds any of a plan's secrets in a text, in one pass: as they are, JSON-escaped, URL-encoded or in base64.
class SecretIndex {
 public:
  /// A shorter secret matches only a whole value.
  static constexpr std::size_t kShortest = 6;

  SecretIndex(std::vector<std::string_view> secrets, Arena& arena);

  bool equals_secret(std::string_view text) const { return short_.contains(text); }
  bool contains_secret(std::string_view text) const;

 private:
  static constexpr std::size_t kLongest = 256;
  static constexpr unsigned kFilterBits = 20;
  static std::size_t filter_slot(const char* start);
  void add(std::string_view form);

  std::unordered_set<std::string_view> short_;
  /// Sorted, and none is the start of another, so only one can match at a position.
  std::vector<std::string_view> long_;
  std::vector<bool> starts_;
};

}  // namespace drifttool
