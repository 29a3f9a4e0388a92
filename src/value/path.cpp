#include "drifttool/value/path.hpp"

#include <algorithm>
#include <span>

#include "drifttool/support/text.hpp"

namespace drifttool {

std::string path_text(PathView path) {
  const auto is_plain = [](char c) { return is_alnum(c) || c == '_' || c == '-'; };
  std::string text;
  for (const Step& step : path) {
    if (step.is_index()) {
      text.append("[").append(std::to_string(step.index)).append("]");
    } else if (!step.key.empty() && std::ranges::all_of(step.key, is_plain)) {
      text.append(text.empty() ? "" : ".").append(step.key);
    } else {
      text.append("[").append(quote(step.key)).append("]");
    }
  }
  return text;
}

Path without_indices(PathView path) {
  Path keys;
  std::ranges::copy_if(path, std::back_inserter(keys), [](const Step& step) { return !step.is_index(); });
  return keys;
}

Keys keys_of(PathView path) {
  Keys keys;
  for (const Step& step : without_indices(path)) keys.emplace_back(step.key);
  return keys;
}

Path path_of(const Keys& keys) {
  Path path;
  for (const std::string& key : keys) path.push_back({key});
  return path;
}

const Value& value_at(const Value& root, PathView path) {
  const Value* value = &root;
  for (const Step& step : path) {
    if (value->is(Kind::Unknown)) break;
    value = step.is_index() ? &value->at(step.index) : &(*value)[step.key];
  }
  return *value;
}

void collect_values(const Value& root, std::span<const std::string> keys, std::vector<const Value*>& found) {
  if (root.is(Kind::Array) && !root.is_unset()) {
    for (const Value& element : root.items()) collect_values(element, keys, found);
  } else if (keys.empty() || root.is(Kind::Unknown)) {
    found.push_back(&root);
  } else {
    collect_values(root[keys[0]], keys.subspan(1), found);
  }
}

std::vector<const Value*> values_at(const Value& root, std::span<const std::string> keys) {
  std::vector<const Value*> found;
  collect_values(root, keys, found);
  return found;
}

}  // namespace drifttool
