#include "same_object.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_set>

namespace drifttool {
namespace {

// Bounds on the work for one type and for one new object.
constexpr std::size_t kMostShapes = 64;
constexpr std::size_t kMostCandidates = 8;

// Whatever is known and set in the new object is the same in the old one.
bool agrees(const Value& created, const Value& old) {
  if (created.is(Kind::Unknown) || created.is_empty()) return true;
  if (created.is(Kind::Object)) {
    return std::ranges::all_of(created.items(), [&](const Value& member) { return agrees(member, old[member.key()]); });
  }
  return created.is(Kind::Array) ? std::ranges::equal(created.items(), old.items(), agrees) : identical(created, old);
}

bool is_plain(const Value& value) {
  return !value.is_empty() &&
         (value.is_scalar() || (value.is_container() && std::ranges::all_of(value.items(), &Value::is_scalar)));
}

/// The attributes by which a new object is looked up.
struct Shape {
  std::vector<Keys> paths;
  bool by_name = false;
  bool operator<(const Shape& other) const { return std::tie(by_name, paths) < std::tie(other.by_name, other.paths); }
};

Shape shape_of(const Item& created) {
  const Value& after = created.change->after;
  const std::vector<Keys>& unique = created.facts().unique;
  Shape shape;
  shape.by_name = !unique.empty() && is_plain(single_value(after, unique[0]));
  if (shape.by_name) {
    std::ranges::copy_if(unique, std::back_inserter(shape.paths),
                         [&](const Keys& keys) { return is_plain(single_value(after, keys)); });
    return shape;
  }
  bool tells_anything = false;
  for (const Value& member : after.items()) {
    if (is_plain(member)) shape.paths.push_back({std::string(member.key())});
    for_each_scalar(member, [&](const Value& scalar) {
      tells_anything = tells_anything || (!scalar.is(Kind::Bool) && !scalar.is_empty());
    });
  }
  if (shape.paths.empty() && tells_anything) shape.paths.push_back({""});
  if (!tells_anything) shape.paths.clear();
  return shape;
}

std::uint64_t hash_at(const Value& resource, const Shape& shape) {
  std::uint64_t hash = 0;
  for (const Keys& keys : shape.paths) hash = mix(hash, hash_of(single_value(resource, keys)));
  return hash;
}

bool is_same_object(Configuration& configuration, const Item& created, const Shape& shape, const Value& old) {
  const Value& after = created.change->after;
  // A name proves little while a part of its scope still waits for another resource.
  const auto is_awaited = [&](const Keys& keys) {
    return single_value(after, keys).is(Kind::Unknown) && configuration.sets(created.change->address, path_of(keys));
  };
  if (!shape.by_name || std::ranges::any_of(created.facts().unique, is_awaited)) return agrees(after, old);
  return std::ranges::all_of(created.facts().unique, [&](const Keys& keys) {
    return agrees(single_value(after, keys), single_value(old, keys));
  });
}

struct Family {
  std::vector<Item*> destroyed;
  std::vector<Item*> created;
};

void match(Configuration& configuration, const Family& family, std::vector<Move>& moves) {
  std::map<Shape, std::unordered_map<std::uint64_t, std::deque<Item*>>> indexes;
  std::unordered_set<const Item*> taken;
  for (Item* created : family.created) {
    const Shape shape = shape_of(*created);
    if (shape.paths.empty() || (indexes.size() >= kMostShapes && !indexes.contains(shape))) continue;
    const auto [index, fresh] = indexes.try_emplace(shape);
    if (fresh) {
      for (Item* old : family.destroyed) index->second[hash_at(old->change->before, shape)].push_back(old);
    }
    std::deque<Item*>& candidates = index->second[hash_at(created->change->after, shape)];
    while (!candidates.empty() && taken.contains(candidates.front())) candidates.pop_front();
    for (std::size_t i = 0; i < std::min(candidates.size(), kMostCandidates); ++i) {
      Item* old = candidates[i];
      if (old == created || taken.contains(old) || !is_same_object(configuration, *created, shape, old->change->before))
        continue;
      taken.insert(old);
      moves.push_back({old, created});
      break;
    }
  }
}

}  // namespace

std::vector<Move> find_same_objects(Analysis& analysis) {
  std::map<std::string_view, Family> families;
  for (Item& item : analysis.changes) {
    const Change& change = *item.change;
    if (!change.deposed.empty() || change.is_data || (!item.destroys() && change.action != Action::Create)) continue;
    // An object that is replaced by its like stays at its address.
    if (replaces(change.action) && is_same_object(analysis.configuration, item, shape_of(item), change.before))
      continue;
    Family& family = families[item.facts().same_as.empty() ? change.type : item.facts().same_as];
    if (change.action != Action::Create) family.destroyed.push_back(&item);
    if (change.action != Action::Delete) family.created.push_back(&item);
  }
  std::vector<Move> moves;
  for (const auto& [type, family] : families) {
    if (!family.destroyed.empty()) match(analysis.configuration, family, moves);
  }
  return moves;
}

}  // namespace drifttool
