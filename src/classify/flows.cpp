#include "flows.hpp"

#include <algorithm>
#include <span>

namespace drifttool {
namespace {

// Bounds on the search from one attribute. Past them a difference merely stays real.
constexpr std::size_t kMostFlows = 64;
constexpr std::size_t kMostTraces = 16;

}  // namespace

Flows::Flows(Analysis& analysis) : analysis_(analysis) {
  for (const Item& item : analysis.drift) {
    // Beside real drift, a new etag or revision stands for a real change.
    if (!item.diffs.all_explained()) continue;
    for (const Diff& diff : item.diffs.list) {
      if (diff.rule->mask || diff.rule->mirror || diff.path.empty()) continue;
      const bool in_document = diff.document_at != Diff::kNowhere;
      const Flow flow{item.change->address, in_document ? diff.document_before : diff.before.text(),
                      in_document ? diff.document_after : diff.after.text(), diff.rule};
      if (flow.old_text.empty() || flow.new_text.empty()) continue;
      if (!flows_.empty() && flows_.back().flow.old_text.data() == flow.old_text.data()) continue;
      by_address_.add(item.change->address, flows_.size());
      flows_.push_back({flow, diff.path[0].key});
    }
  }
}

void Flows::add(const AddressIndex::Ids* ids, std::string_view attribute, std::vector<Flow>& found) const {
  if (ids == nullptr) return;
  for (const std::size_t id : std::span(*ids).first(std::min(ids->size(), kMostFlows))) {
    if (found.size() >= kMostFlows || (!attribute.empty() && attribute != flows_[id].attribute)) continue;
    found.push_back(flows_[id].flow);
    found.back().named = !attribute.empty();
  }
}

void Flows::add_referred(std::string_view address, PathView path, std::size_t hops, std::vector<Flow>& found) {
  if (traces_left_ == 0) return;
  --traces_left_;
  const Trail trail = analysis_.configuration.trace(address, path);
  for (const Reference& reference : trail.references) {
    add(by_address_.find(reference), reference.attribute, found);
    // The value may have come through another resource that copies it.
    const std::string& instance = reference.likely_instance.empty() ? reference.address : reference.likely_instance;
    if (const Change* between = analysis_.inventory.change_of(instance);
        between != nullptr && !reference.attribute.empty()) {
      add_referred(between->address, Path{{reference.attribute}}, hops + 1, found);
    }
  }
  if (!trail.broken && (!trail.missing || hops > 0)) return;
  for (const Value& dependency : analysis_.recorded_dependencies(address).items()) {
    add(by_address_.find(std::string(dependency.text())), "", found);
  }
  // The state records nothing for an output, so past a local only the values themselves can tell.
  if (trail.broken && address.starts_with("output.")) {
    for (std::size_t id = 0; id < flows_.size() && found.size() < kMostFlows; ++id) found.push_back(flows_[id].flow);
  }
}

std::vector<Flow> Flows::into(const Change& change, PathView path) {
  std::vector<Flow> found;
  traces_left_ = kMostTraces;
  add_referred(change.address, path, 0, found);
  return found;
}

}  // namespace drifttool
