#include "drifttool/value/key_path_set.hpp"

#include <algorithm>

namespace drifttool {

KeyPathSet::KeyPath KeyPathSet::keys_of(PathView path) {
  KeyPath keys;
  for (const Step& step : path) {
    if (!step.is_index()) keys.push_back(step.key);
  }
  return keys;
}

bool KeyPathSet::overlaps(PathView path) const {
  KeyPath keys = keys_of(path);
  const auto beneath = paths_.lower_bound(keys);
  if (beneath != paths_.end() && beneath->size() >= keys.size() &&
      std::equal(keys.begin(), keys.end(), beneath->begin()))
    return true;
  while (!keys.empty()) {
    keys.pop_back();
    if (paths_.contains(keys)) return true;
  }
  return false;
}

}  // namespace drifttool
