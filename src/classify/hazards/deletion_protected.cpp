#include <fmt/format.h>

#include <algorithm>

#include "drifttool/support/text.hpp"
#include "hazards.hpp"

namespace drifttool {
namespace {

/// By the lower-case id of their scope.
using Locks = std::unordered_map<std::string, std::string_view>;

Locks surviving_locks(Analysis& analysis) {
  Locks locks;
  for (const std::string_view type : analysis.rules.locking_types()) {
    for (const Resource* resource : analysis.inventory.of_types(std::string(type))) {
      const std::optional<Lock>& lock = analysis.rules.for_type(resource->type).facts.locks;
      if (!lock || resource->is_data || !resource->survives() || !all_hold(lock->when, {&resource->values})) continue;
      locks.emplace(lower_case(single_value(resource->values, lock->scope).text()), resource->address);
    }
  }
  return locks;
}

std::string_view lock_over(const Locks& locks, std::string_view id) {
  for (std::string scope = lower_case(id); !scope.empty(); scope.erase(contains(scope, "/") ? scope.rfind('/') : 0)) {
    if (const auto lock = locks.find(scope); lock != locks.end()) return lock->second;
  }
  return "";
}

}  // namespace

void find_deletion_protection(Analysis& analysis) {
  std::optional<Locks> locks;
  for (Item& item : analysis.changes) {
    if (!item.destroys() || item.has_error("deletion-protected")) continue;
    const Value& before = item.change->before;
    const Conditions& protection = item.facts().protection;
    const auto on =
        std::ranges::find_if(protection, [&](const Condition& condition) { return condition.holds({&before}); });
    if (on != protection.end()) {
      item.raise(
          "deletion-protected", true,
          fmt::format("The stored object has {} = {}, so the apply fails at the destroy.", on->path_text,
                      analysis.redactor.attribute(before, on->path.keys, item.facts())),
          fmt::format(
              "If the destroy is meant, switch protection off in an apply of its own: change {} and nothing else.",
              on->path_text));
      continue;
    }
    // Only an id that is a path can lie beneath a scope.
    if (item.facts().locks || !before["id"].text().starts_with('/')) continue;
    if (!locks) locks = surviving_locks(analysis);
    if (const std::string_view lock = lock_over(*locks, before["id"].text()); !lock.empty()) {
      const std::string address = analysis.redactor.address(lock);
      item.raise("deletion-protected", true,
                 fmt::format("The lock {} covers it, so the apply fails at the destroy.", address),
                 "If the destroy is meant, lift the lock in an apply of its own:\nterraform destroy -target=" +
                     shell_word(address));
    }
  }
}

}  // namespace drifttool
