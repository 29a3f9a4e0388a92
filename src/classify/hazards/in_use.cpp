#include <fmt/format.h>

#include <algorithm>

#include "drifttool/support/text.hpp"
#include "hazards.hpp"

namespace drifttool {
namespace {

constexpr std::size_t kMostUsers = 8;
constexpr std::size_t kMostCandidates = 256;

// A generated id, as against a name that people chose and may have given to other things as well.
bool is_distinctive(std::string_view handle) {
  constexpr std::size_t kShortestId = 12;
  return handle.size() >= kShortestId &&
         (handle.find_first_of(":/") != std::string_view::npos || std::ranges::count_if(handle, is_digit) >= 6);
}

// Outside maps such as tags, and outside the holder's own identity.
bool refers_to(const Value& holder, std::string_view handle, const Facts* own_facts) {
  return std::ranges::any_of(holder.items(), [&](const Value& item) {
    if (own_facts != nullptr &&
        (item.key() == "id" || (!own_facts->unique.empty() && own_facts->unique[0] == Keys{std::string(item.key())})))
      return false;
    if (item.is(Kind::Object) && holder.is(Kind::Object) && !is_distinctive(handle)) return false;
    return item.is_scalar() ? item.text().size() == handle.size() && lower_case(item.text()) == lower_case(handle)
                            : refers_to(item, handle, nullptr);
  });
}

bool uses(Analysis& analysis, const Resource& holder, const Item& item, std::string_view handle) {
  if (holder.is_data || !holder.survives() || holder.address == item.change->address) return false;
  if (is_distinctive(handle) && holder.values["id"].text() != handle) return true;
  if (!refers_to(holder.values, handle, &analysis.rules.for_type(holder.type).facts)) return false;
  if (is_distinctive(handle) || analysis.inventory.stored(holder.address) == nullptr) return true;
  const std::string used = without_keys(item.change->address);
  return std::ranges::any_of(analysis.recorded_dependencies(holder.address).items(),
                             [&](const Value& dependency) { return dependency.text() == used; });
}

}  // namespace

std::vector<const Resource*> users_of(Analysis& analysis, const Item& item, const std::vector<std::string>& types) {
  std::vector<Keys> handles = item.facts().handles;
  handles.push_back({"id"});
  if (!item.facts().unique.empty()) handles.push_back(item.facts().unique[0]);
  std::vector<const Resource*> users;
  for (const std::string& type : types) {
    for (const Keys& keys : handles) {
      const std::string_view handle = single_value(item.change->before, keys).text();
      const Inventory::Resources holders = analysis.inventory.holding(type, {}, handle);
      for (const Resource* holder : holders.first(std::min(holders.size(), kMostCandidates))) {
        if (users.size() < kMostUsers && std::ranges::count(users, holder) == 0 &&
            uses(analysis, *holder, item, handle))
          users.push_back(holder);
      }
    }
  }
  return users;
}

void find_in_use(Analysis& analysis) {
  for (Item& item : analysis.changes) {
    if (item.change->action != Action::DeleteThenCreate || item.facts().held_by.empty()) continue;
    std::vector<std::string> users;
    for (const Resource* user : users_of(analysis, item, item.facts().held_by))
      users.push_back(analysis.redactor.address(user->address));
    if (users.empty()) continue;
    const std::vector<Keys>& unique = item.facts().unique;
    const bool keeps_name = !unique.empty() && identical(single_value(item.change->before, unique[0]),
                                                         single_value(item.change->after, unique[0]));
    item.raise("in-use", true,
               fmt::format("It is destroyed first, while still in use by {}, so the apply fails.", listed(users)),
               fmt::format("{}reate the new one first:\nlifecycle {{ create_before_destroy = true }}",
                           keeps_name ? fmt::format("Give the new one another {}, and c", join(unique[0], ".")) : "C"));
  }
}

}  // namespace drifttool
