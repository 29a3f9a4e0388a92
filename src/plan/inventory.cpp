#include "drifttool/plan/inventory.hpp"

#include <deque>
#include <map>
#include <span>
#include <unordered_set>

#include "drifttool/support/text.hpp"
#include "drifttool/value/path.hpp"

namespace drifttool {
namespace {

std::string index_key(std::string_view text) {
  return contains(text, "/") ? lower_case(text) : std::string(text);
}

template <typename Item, typename Include>
const Item* find_by_address(std::unordered_map<std::string_view, const Item*>& index, const std::vector<Item>& items,
                            std::string_view address, Include include) {
  if (index.empty()) {
    index.reserve(items.size());
    index.emplace("", nullptr);
    for (const Item& item : items) {
      if (include(item)) index.emplace(item.address, &item);
    }
  }
  const auto found = index.find(address);
  return found == index.end() ? nullptr : found->second;
}

bool is_live(const Change& change) {
  return change.deposed.empty() && change.deferred.empty();
}

}  // namespace

std::map<std::string_view, Inventory::Members>& Inventory::by_type() {
  if (by_type_) return *by_type_;
  std::unordered_map<std::string_view, Members> members;
  for (const Change& change : plan_.changes) {
    if (change.before.is(Kind::Object) && is_live(change)) members[change.type].changed.push_back(&change);
  }
  for (const StoredResource& stored : plan_.unchanged) members[stored.type].stored.push_back(&stored);
  for (const StoredResource& stored : plan_.prior_state) members[stored.type].stored.push_back(&stored);
  return by_type_.emplace(std::make_move_iterator(members.begin()), std::make_move_iterator(members.end()));
}

const std::deque<Resource>& Inventory::parse(Members& members) {
  if (members.parsed) return *members.parsed;
  std::deque<Resource>& resources = members.parsed.emplace();
  std::unordered_set<std::string_view> seen;
  for (const Change* change : members.changed) {
    seen.insert(change->address);
    resources.push_back({change->address, change->type, change->before, change, change->is_data});
  }
  for (const StoredResource* stored : members.stored) {
    if (!seen.insert(stored->address).second) continue;
    resources.push_back({stored->address, stored->type, plan_.parse(stored->values), nullptr, stored->is_data});
  }
  return resources;
}

std::vector<std::string_view> Inventory::types() {
  std::vector<std::string_view> types;
  for (const auto& [type, members] : by_type()) types.push_back(type);
  return types;
}

Inventory::Resources Inventory::of_types(const std::string& type_glob) {
  const auto [slot, fresh] = by_glob_.try_emplace(type_glob);
  if (!fresh) return slot->second;
  for (auto& [type, members] : by_type()) {
    if (!glob_matches(type_glob, type)) continue;
    for (const Resource& resource : parse(members)) slot->second.push_back(&resource);
  }
  return slot->second;
}

Inventory::Resources Inventory::holding(const std::string& type_glob, std::span<const std::string> path,
                                        std::string_view text) {
  const auto [slot, fresh] = by_text_.try_emplace(type_glob + ' ' + join(path, "."));
  TextIndex& index = slot->second;
  for (const Resource* resource : fresh ? of_types(type_glob) : Resources()) {
    for (const Value* value : values_at(resource->values, path)) {
      for_each_scalar(*value, [&](const Value& scalar) {
        if (scalar.text().empty() || scalar.is(Kind::Bool)) return;
        std::vector<const Resource*>& holders = index[index_key(scalar.text())];
        if (holders.empty() || holders.back() != resource) holders.push_back(resource);
      });
    }
  }
  const auto found = index.find(index_key(text));
  return found == index.end() ? Resources() : found->second;
}

const StoredResource* Inventory::stored(std::string_view address) {
  return find_by_address(stored_, plan_.prior_state, address, [](const StoredResource&) { return true; });
}

const Change* Inventory::drift_of(std::string_view address) {
  return find_by_address(drift_, plan_.drift, address, is_live);
}

const Change* Inventory::change_of(std::string_view address) {
  return find_by_address(changes_, plan_.changes, address, is_live);
}

}  // namespace drifttool
