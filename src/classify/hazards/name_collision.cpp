#include <fmt/format.h>

#include <algorithm>

#include "drifttool/support/text.hpp"
#include "drifttool/value/key_path_set.hpp"
#include "hazards.hpp"

namespace drifttool {
namespace {

bool keeps_unique_name(const Item& item) {
  const std::vector<Keys>& unique = item.facts().unique;
  const Change& change = *item.change;
  if (unique.empty() || single_value(change.before, unique[0]).is_empty() ||
      has_unknown(single_value(change.after, unique[0])))
    return false;
  // A part of the scope that merely turns unknown, such as a default region, comes back the same.
  KeyPathSet differing;
  for (const Diff& diff : item.diffs.list) {
    if (diff.is_real() && (!diff.is_unknown() || diff.forces_replacement)) differing.add(diff.path);
  }
  return std::ranges::none_of(unique, [&](const Keys& keys) { return differing.overlaps(path_of(keys)); });
}

}  // namespace

void find_name_collisions(Analysis& analysis) {
  for (Item& item : analysis.changes) {
    const bool overlaps_old =
        item.change->action == Action::CreateThenDelete || item.change->action == Action::CreateAndForget;
    if (!overlaps_old || !keeps_unique_name(item)) continue;
    const Keys& name = item.facts().unique[0];
    const std::string attribute = join(name, ".");
    const std::string otherwise =
        item.facts().held_by.empty() && item.destroys() ? ", or remove create_before_destroy" : "";
    item.raise(
        "name-collision", true,
        fmt::format("The new object is created first, while the old one still has {} = {}, so the apply fails.",
                    attribute, analysis.redactor.attribute(item.change->before, name, item.facts())),
        fmt::format("Make {} change with whatever forces the replacement (a version in it, a prefix argument, or a "
                    "random suffix whose keepers hold that value){}.",
                    attribute, otherwise));
  }
}

}  // namespace drifttool
