#include "drifttool/rules/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "drifttool/support/text.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {
namespace {

// Takes `["key"]` off the front.
std::optional<std::string> take_quoted_key(std::string_view& rest) {
  if (!rest.starts_with("[\"")) return std::nullopt;
  std::size_t end = 2;
  while (end < rest.size() && rest[end] != '"') end += rest[end] == '\\' ? 2U : 1U;
  if (end + 1 >= rest.size() || rest[end + 1] != ']') return std::nullopt;
  Arena arena;
  const std::optional<Value> key = decode_json(rest.substr(1, end), arena);
  if (!key) return std::nullopt;
  rest.remove_prefix(end + 2);
  return std::string(key->text());
}

bool keys_cover(std::span<const std::string> keys, PathView path) {
  // The usual wildcard match: on a mismatch, the last `**` takes one more step.
  std::size_t key = 0;
  std::size_t step = 0;
  std::optional<std::pair<std::size_t, std::size_t>> retry;
  while (key < keys.size()) {
    if (keys[key] == PathPattern::kAnyDepth) {
      retry = {++key, step};
      continue;
    }
    if (step == path.size()) return false;
    if (path[step].is_index()) {
      ++step;
    } else if (glob_matches(keys[key], path[step].key)) {
      ++key;
      ++step;
    } else if (retry) {
      key = retry->first;
      step = ++retry->second;
    } else {
      return false;
    }
  }
  return true;
}

}  // namespace

PathPattern PathPattern::parse(std::string_view text, const Node& where) {
  PathPattern pattern{std::string(text), {}, {}};
  const auto fail = [&](std::string_view remedy) { where.fail(fmt::format("'{}' is not a path; {}", text, remedy)); };
  if (text.empty()) fail("name an attribute");
  for (std::string_view rest = text == "." ? "" : text; !rest.empty();) {
    const bool quoted = rest.starts_with('[');
    if (quoted) {
      const std::optional<std::string> key = take_quoted_key(rest);
      if (!key) fail("leave list indices out, and write a map key as [\"key\"]");
      pattern.keys.push_back(key.value_or(""));
    } else {
      if (!pattern.keys.empty() && !rest.starts_with('.')) fail("put a dot between two names");
      rest.remove_prefix(pattern.keys.empty() ? 0 : 1);
      const std::string_view key = rest.substr(0, rest.find_first_of(".["));
      if (key.empty() || contains(key, " ")) fail("write a key that is empty or has spaces as [\"key\"]");
      if (std::ranges::all_of(key, is_digit)) fail("leave list indices out");
      pattern.keys.emplace_back(key);
      rest.remove_prefix(key.size());
    }
    pattern.quoted.push_back(quoted);
  }
  return pattern;
}

std::vector<PathPattern> PathPattern::parse_list(const Node& list) {
  std::vector<PathPattern> patterns;
  for (const Node& path : list.list()) patterns.push_back(parse(path.text(), path));
  return patterns;
}

bool PathPattern::covers(PathView path) const {
  return keys_cover(keys, path);
}

bool any_covers(const std::vector<PathPattern>& patterns, PathView path) {
  return std::ranges::any_of(patterns, [&](const PathPattern& pattern) { return pattern.covers(path); });
}

Keys parse_keys(std::string_view text, const Node& where) {
  if (contains(text, "*")) where.fail(fmt::format("'{}' cannot have a glob here; name one attribute", text));
  return PathPattern::parse(text, where).keys;
}

std::vector<Keys> parse_keys_list(const Node& list) {
  std::vector<Keys> paths;
  for (const Node& path : list.list()) paths.push_back(parse_keys(path.text(), path));
  return paths;
}

RelativePath RelativePath::parse(std::string_view text, const Node& where) {
  RelativePath path;
  path.from_root = text.starts_with('/');
  text.remove_prefix(path.from_root ? 1 : 0);
  for (; text.starts_with("../"); text.remove_prefix(3)) ++path.levels_up;
  path.keys = parse_keys(text, where);
  return path;
}

const Value& RelativePath::base(const Place& start) const {
  const Place* place = &start;
  for (std::size_t up = 0; (from_root || up < levels_up) && place->parent != nullptr; ++up) place = place->parent;
  return *place->value;
}

std::vector<const Value*> RelativePath::all(const Place& start) const {
  return values_at(base(start), keys);
}

const Value& RelativePath::one(const Place& start) const {
  return single_value(base(start), keys);
}

const Value& single_value(const Value& root, const Keys& keys) {
  const Value* value = &root;
  for (const std::string& key : keys) {
    if (value->is(Kind::Array) && value->items().size() == 1) value = &value->at(0);
    if (value->is(Kind::Unknown)) break;
    value = &(*value)[key];
  }
  return *value;
}

}  // namespace drifttool
