#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "address_index.hpp"
#include "analysis.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

// Enough to act on, and it keeps the work per entry constant.
constexpr std::size_t kMostCauses = 16;

void add_once(std::vector<std::size_t>& ids, std::size_t id) {
  if (ids.size() < kMostCauses && std::ranges::find(ids, id) == ids.end()) ids.push_back(id);
}

class CauseGraph {
 public:
  explicit CauseGraph(Analysis& analysis) : analysis_(analysis) {
    for (auto* section : {&analysis.changes, &analysis.outputs, &analysis.drift}) {
      for (Item& item : *section) nodes_.push_back({&item});
    }
    for (std::size_t id = 0; id < nodes_.size(); ++id) {
      const Item& item = *nodes_[id].item;
      if (item.entry.section == Entry::Section::Drift) drift_.emplace(item.change->address, id);
      const bool upstream = item.change->action != Action::NoOp && item.change->deposed.empty();
      if (item.entry.section == Entry::Section::Change && upstream) changes_.add(item.change->address, id);
    }
  }

  void trace() {
    for (std::size_t id = 0; id < nodes_.size(); ++id) link(id);
    for (std::size_t id = 0; id < nodes_.size(); ++id) find_roots(id);
    for (const Node& node : nodes_) {
      for (const std::size_t root : node.roots) node.item->entry.caused_by.push_back(address_of(root));
      if (node.direct != node.roots) {
        for (const std::size_t cause : node.direct) node.item->entry.via.push_back(address_of(cause));
      }
      advise_on_deferred_reads(node);
    }
  }

 private:
  struct Node {
    Item* item;
    std::vector<std::size_t> direct{};
    std::vector<std::size_t> roots{};
    /// For a read: where the depends_on that puts it off is written.
    std::string held_by{};
    bool visited = false;
  };
  /// What a reference must find in an entry for that entry to be a cause.
  enum class Need { Unknown, Different, Pending };

  std::string address_of(std::size_t id) { return analysis_.redactor.address(nodes_[id].item->change->address); }

  static bool offers(const Item& item, Need need, std::string_view attribute) {
    const Change& change = *item.change;
    if (need == Need::Pending) return !change.is_data;
    if (attribute.empty()) return need == Need::Unknown && has_unknown(change.after);
    const Value& after = change.after[attribute];
    if (need == Need::Unknown) return has_unknown(after) || change.after.is(Kind::Unknown);
    // Of a map or a block, the configuration does not tell whether the part that is used is the one that changed.
    return !change.before.is_missing() && after.is_scalar() && !identical(change.before[attribute], after);
  }

  void link_to(std::size_t id, const AddressIndex::Ids* group, Need need, std::string_view attribute = "") {
    if (group == nullptr) return;
    const auto [offering, fresh] = offering_.try_emplace({group, need, attribute});
    for (std::size_t i = 0; fresh && i < group->size(); ++i) {
      if (offers(*nodes_[(*group)[i]].item, need, attribute)) add_once(offering->second, (*group)[i]);
    }
    for (const std::size_t cause : offering->second) {
      if (cause != id) add_once(nodes_[id].direct, cause);
    }
  }

  // The state's dependencies have no keys, so those in the entry's own module instance are tried first.
  void link_recorded(std::size_t id, Need need) {
    const std::string_view address = nodes_[id].item->change->address;
    const std::string_view module =
        address.substr(0, static_cast<std::size_t>(parse_address(address).resource.data() - address.data()));
    const std::string bare_module = module.empty() ? "" : without_keys(module.substr(0, module.size() - 1)) + ".";
    for (const Value& dependency : analysis_.recorded_dependencies(address).items()) {
      const std::string_view target = dependency.text();
      const bool nearby = target.starts_with(bare_module);
      link_to(
          id,
          changes_.find(nearby ? std::string(module).append(target.substr(bare_module.size())) : std::string(target)),
          need);
    }
  }

  // A trigger shows only among the recorded dependencies. Those that an attribute accounts for come second.
  void link_triggers(std::size_t id) {
    link_recorded(id, Need::Pending);
    std::set<std::string> referred;
    for (const Reference& reference : analysis_.configuration.trace(nodes_[id].item->change->address, {}).references) {
      referred.insert(without_keys(reference.address));
      for (const Value& further : analysis_.recorded_dependencies(reference.address).items())
        referred.emplace(further.text());
    }
    std::vector<std::size_t> others = nodes_[id].direct;
    std::erase_if(others, [&](std::size_t cause) {
      return referred.contains(without_keys(nodes_[cause].item->change->address));
    });
    if (!others.empty()) nodes_[id].direct = others;
  }

  void link_read(std::size_t id) {
    const Change& change = *nodes_[id].item->change;
    if (change.reason != "read_because_config_unknown") {
      for (const DependsOn& held : analysis_.configuration.depends_on(change.address)) {
        link_to(id, changes_.find(held.target), Need::Pending);
        if (!nodes_[id].direct.empty() && nodes_[id].held_by.empty()) nodes_[id].held_by = held.written_on;
      }
    }
    for (const Reference& reference : analysis_.configuration.trace(change.address, {}).references) {
      link_to(id, changes_.find(reference), Need::Unknown, reference.attribute);
      if (change.reason == "read_because_dependency_pending") link_to(id, changes_.find(reference), Need::Pending);
    }
    if (nodes_[id].direct.empty()) link_recorded(id, Need::Pending);
  }

  void link(std::size_t id) {
    const Item& item = *nodes_[id].item;
    const Change& change = *item.change;
    if (item.entry.section == Entry::Section::Drift) return;
    if (change.action == Action::Read) return link_read(id);
    if (change.reason == "replace_by_triggers") return link_triggers(id);
    if (change.reason == "replace_by_request" || change.reason == "replace_because_tainted") return;

    const bool only_forcing = !change.replace_paths.is_unset();
    bool lost_trail = false;
    bool unrecorded = false;
    bool own_edit = false;
    std::set<std::pair<std::string, bool>> traced;
    for (const Diff& diff : item.diffs.list) {
      if (only_forcing && !diff.forces_replacement) continue;
      if (!diff.flows_from.empty()) add_once(nodes_[id].direct, drift_.at(diff.flows_from));
      if (!diff.is_real() || diff.computed != nullptr) continue;
      const bool unknown = has_unknown(diff.after);
      own_edit = own_edit || !unknown;
      const PathView path = PathView(diff.path).first(std::min(diff.document_at, diff.path.size()));
      if (traced.size() >= kMostCauses * kMostCauses ||
          !traced.emplace(path_text(without_indices(path)), unknown).second)
        continue;
      const Trail trail = analysis_.configuration.trace(change.address, path);
      for (const Reference& reference : trail.references) {
        link_to(id, changes_.find(reference), unknown ? Need::Unknown : Need::Different, reference.attribute);
      }
      lost_trail = lost_trail || (unknown && (trail.broken || (trail.missing && diff.forces_replacement)));
      unrecorded = unrecorded || (unknown && trail.missing);
    }
    // Beside an edit of its own, an unknown without an expression is more likely computed than in a dynamic block.
    if (lost_trail || (unrecorded && !own_edit && nodes_[id].direct.empty())) link_recorded(id, Need::Unknown);
  }

  // Without recursion, since a chain can be thousands long.
  void find_roots(std::size_t start) {
    std::vector<std::pair<std::size_t, std::size_t>> stack;
    const auto visit = [&](std::size_t id) {
      if (!std::exchange(nodes_[id].visited, true)) stack.emplace_back(id, 0);
    };
    for (visit(start); !stack.empty();) {
      const auto [id, next] = stack.back();
      Node& node = nodes_[id];
      if (next < node.direct.size()) {
        ++stack.back().second;
        visit(node.direct[next]);
        continue;
      }
      for (const std::size_t cause : node.direct) {
        if (nodes_[cause].roots.empty()) add_once(node.roots, cause);
        for (const std::size_t root : nodes_[cause].roots) add_once(node.roots, root);
      }
      std::erase(node.roots, id);
      stack.pop_back();
    }
  }

  void advise_on_deferred_reads(const Node& node) {
    if (node.item->change->is_data) return;
    for (const std::size_t cause : node.direct) {
      const Node& read = nodes_[cause];
      if (read.held_by.empty()) continue;
      const std::string pending = address_of(read.direct[0]);
      node.item->entry.advice.push_back(
          {fmt::format("{} is not read until the apply, because the depends_on of {} waits for {}. Its value may not "
                       "change at all.",
                       address_of(cause), read.held_by, pending),
           fmt::format(
               "Remove that depends_on and refer to the values that are needed. Until then, apply the cause first:\n"
               "terraform apply -target={}",
               shell_word(pending))});
      return;
    }
  }

  Analysis& analysis_;
  std::vector<Node> nodes_;
  AddressIndex changes_;
  std::unordered_map<std::string_view, std::size_t> drift_;
  std::map<std::tuple<const AddressIndex::Ids*, Need, std::string_view>, std::vector<std::size_t>> offering_;
};

}  // namespace

void trace_causes(Analysis& analysis) {
  CauseGraph(analysis).trace();
}

}  // namespace drifttool
