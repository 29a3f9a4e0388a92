#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "drifttool/value/key_path_set.hpp"
#include "hazards.hpp"

namespace drifttool {
namespace {

// What the outside change left at each place, so that an edit of another element of the same list is told apart.
class Drifted {
 public:
  explicit Drifted(const Item& drift) {
    for (const Diff& diff : drift.diffs.list) {
      if (!diff.is_real()) continue;
      paths_.add(diff.path);
      left_.emplace(path_text(without_indices(diff.path)), hash_of(diff.after));
    }
  }

  bool is_overwritten_by(const Diff& planned) const {
    if (!paths_.contains(planned.path) || std::ranges::none_of(planned.path, &Step::is_index))
      return paths_.overlaps(planned.path);
    return left_.contains({path_text(without_indices(planned.path)), hash_of(planned.before)});
  }

 private:
  KeyPathSet paths_;
  std::set<std::pair<std::string, std::uint64_t>> left_;
};

// The top-level attributes in which the plan overwrites real drift.
std::vector<std::string> overwritten(Analysis& analysis, const Item& drift, const Item& planned) {
  const Drifted drifted(drift);
  std::set<std::string> attributes;
  for (const Diff& diff : planned.diffs.list) {
    if (!diff.is_real() || diff.is_unknown() || diff.path.empty() || !drifted.is_overwritten_by(diff)) continue;
    attributes.insert(analysis.redactor.path(PathView(diff.path).first(1)));
  }
  return {attributes.begin(), attributes.end()};
}

}  // namespace

void find_reverted_drift(Analysis& analysis) {
  for (Item& drift : analysis.drift) {
    if (drift.change->action == Action::Update && drift.diffs.all_explained()) continue;
    drift.entry.outcome = "accepts";
    Item* planned = analysis.item_of(analysis.inventory.change_of(drift.change->address));
    if (planned == nullptr) continue;
    const Action action = planned->change->action;
    if (action == Action::Delete) drift.entry.outcome = "destroys";
    if (action == Action::Create || replaces(action)) drift.entry.outcome = "recreates";
    if (action == Action::Create) {
      planned->raise("reverts-drift", false, "It was deleted outside Terraform, and this plan creates it again.",
                     "If the deletion was meant, remove it from the configuration.");
    } else if (const std::vector<std::string> attributes = overwritten(analysis, drift, *planned);
               !attributes.empty()) {
      if (action == Action::Update) drift.entry.outcome = "reverts";
      planned->raise("reverts-drift", false,
                     fmt::format("This undoes a change made outside Terraform to {}.", listed(attributes)),
                     "If that change should stay, copy it into the configuration.");
    }
  }
}

}  // namespace drifttool
