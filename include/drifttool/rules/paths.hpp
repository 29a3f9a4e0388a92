#pragma once

#include <string>
#include <vector>

#include "drifttool/value/node.hpp"
#include "drifttool/value/path.hpp"

namespace drifttool {

/// Where a rule applies: keys, each a glob, with `**` for any depth. It has no list indices.
struct PathPattern {
  static constexpr std::string_view kAnyDepth = "**";

  std::string text;
  Keys keys;
  /// Which keys were written as `["key"]`.
  std::vector<bool> quoted;

  /// Reports a mistake at `where`.
  static PathPattern parse(std::string_view text, const Node& where);
  static std::vector<PathPattern> parse_list(const Node& list);

  /// Whether the path is at or beneath a place that this names.
  bool covers(PathView path) const;
};

bool any_covers(const std::vector<PathPattern>& patterns, PathView path);

/// Parses a path without globs.
Keys parse_keys(std::string_view text, const Node& where);
std::vector<Keys> parse_keys_list(const Node& list);

/// A value, and the objects that enclose it.
struct Place {
  const Value* value = &kAbsent;
  const Place* parent = nullptr;
};

/// A way from one place to another: `sibling`, `../uncle`, `/top_level` or `.`.
struct RelativePath {
  bool from_root = false;
  std::size_t levels_up = 0;
  Keys keys;

  static RelativePath parse(std::string_view text, const Node& where);

  /// Every value that it leads to; see collect_values.
  std::vector<const Value*> all(const Place& start) const;
  /// The one value that it leads to, a final list whole. Absent if a list on the way has several elements.
  const Value& one(const Place& start) const;
  /// The value that its keys start from.
  const Value& base(const Place& start) const;
};

/// Follows keys through one-element blocks; see RelativePath::one.
const Value& single_value(const Value& root, const Keys& keys);

}  // namespace drifttool
