#include "drifttool/support/glob_index.hpp"

#include <algorithm>

#include "drifttool/support/text.hpp"

namespace drifttool {

void GlobIndex::add(std::string_view glob, std::size_t id) {
  std::string_view anchor = glob;
  if (const std::size_t star = glob.find('*'); star != std::string_view::npos) {
    const std::string_view suffix = glob.substr(glob.rfind('*') + 1);
    anchor = suffix.size() > star ? suffix : glob.substr(0, star);
    (suffix.size() > star ? suffix_lengths_ : prefix_lengths_).insert(anchor.size());
  }
  by_anchor_.emplace(anchor, Item{glob, id});
}

std::vector<std::size_t> GlobIndex::find(std::string_view text) const {
  std::vector<std::size_t> ids;
  const auto try_anchor = [&](std::string_view anchor) {
    for (auto [item, end] = by_anchor_.equal_range(anchor); item != end; ++item) {
      if (glob_matches(item->second.glob, text)) ids.push_back(item->second.id);
    }
  };
  try_anchor(text);
  for (const std::size_t length : prefix_lengths_) {
    if (length < text.size()) try_anchor(text.substr(0, length));
  }
  for (const std::size_t length : suffix_lengths_) {
    if (length < text.size()) try_anchor(text.substr(text.size() - length));
  }
  std::sort(ids.begin(), ids.end());
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

}  // namespace drifttool
