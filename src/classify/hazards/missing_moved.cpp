#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "drifttool/support/text.hpp"
#include "hazards.hpp"
#include "same_object.hpp"

namespace drifttool {
namespace {

std::string moved_block(std::string_view from, std::string_view to) {
  return fmt::format("moved {{\n  from = {}\n  to   = {}\n}}", from, to);
}

/// An address cut around the count index of a resource or module call: `module.m`, `[1]`, `.a.b`.
struct Indexed {
  std::string_view counted;
  std::string_view index;
  std::string_view rest;
};

std::optional<Indexed> cut_at_index(std::string_view address, std::size_t open) {
  const std::size_t close = address.find(']', open);
  if (open >= address.size() || address[open] != '[' || close == std::string_view::npos || !is_digit(address[open + 1]))
    return std::nullopt;
  return Indexed{address.substr(0, open), address.substr(open, close - open + 1), address.substr(close + 1)};
}

// The two addresses differ in one count index, and one of them stays in use, so a plain moved block would not do.
std::optional<Indexed> shifted_index(const Move& move) {
  const std::string_view from = move.from->change->address;
  const std::string_view to = move.to->change->address;
  if (!replaces(move.from->change->action) && !replaces(move.to->change->action)) return std::nullopt;
  const auto differs = static_cast<std::size_t>(std::ranges::mismatch(from, to).in1 - from.begin());
  const std::size_t open = from.rfind('[', differs);
  const std::optional<Indexed> old_place = cut_at_index(from, open);
  const std::optional<Indexed> new_place = cut_at_index(to, open);
  return old_place && new_place && old_place->rest == new_place->rest ? old_place : std::nullopt;
}

// The attribute whose value tells the instances apart.
Keys naming_attribute(const Move& move) {
  const Item& replaced = replaces(move.to->change->action) ? *move.to : *move.from;
  for (const bool forcing : {true, false}) {
    for (const Diff& diff : replaced.diffs.list) {
      if (diff.is_real() && diff.forces_replacement == forcing && diff.before.is_scalar() && diff.after.is_scalar() &&
          diff.document_at == Diff::kNowhere) {
        const Keys keys = keys_of(diff.path);
        const std::vector<Keys>& unique = replaced.facts().unique;
        const bool name_differs = !unique.empty() && !identical(single_value(replaced.change->before, unique[0]),
                                                                single_value(replaced.change->after, unique[0]));
        return name_differs ? unique[0] : keys;
      }
    }
  }
  return {"id"};
}

class IndexShifts {
 public:
  explicit IndexShifts(Analysis& analysis) : analysis_(analysis) {}

  void add(const Move& move, const Indexed& place) { shifts_[place.counted].emplace_back(move, place); }

  // The whole fix stands once, at the last instance, because its length grows with their number.
  void raise_all() {
    for (const auto& [counted, moves] : shifts_) {
      const auto& [lead, lead_place] = *std::ranges::max_element(
          moves, {}, [](const auto& move) { return !replaces(move.first.from->change->action); });
      const std::string whole_fix = fix_for(moves, lead, lead_place);
      for (const auto& [move, place] : moves) {
        move.from->raise("missing-moved", !move.from->is_disposable(),
                         fmt::format("Its count index shifts: the same object is created again as {}.",
                                     address(move.to->change->address)),
                         move.from == lead.from
                             ? whole_fix
                             : fmt::format("Switch from count to for_each, with the moved blocks given at {}.",
                                           address(lead.from->change->address)));
      }
    }
  }

 private:
  using Moves = std::vector<std::pair<Move, Indexed>>;

  std::string address(std::string_view raw) { return analysis_.redactor.address(raw); }

  // The instances of a type by their address without the index.
  const std::vector<const Resource*>& instances(std::string_view type, const Indexed& place) {
    if (indexed_types_.insert(type).second) {
      for (const Resource* resource : analysis_.inventory.of_types(std::string(type))) {
        for (std::size_t open = 0; (open = resource->address.find('[', open)) != std::string_view::npos; ++open) {
          if (const auto cut = cut_at_index(resource->address, open))
            instances_[{cut->counted, cut->rest}].push_back(resource);
        }
      }
    }
    return instances_[{place.counted, place.rest}];
  }

  std::string fix_for(const Moves& moves, const Move& lead, const Indexed& place) {
    std::set<const Change*> moving;
    for (const auto& [move, from] : moves) moving.insert(move.from->change);
    const Keys name = naming_attribute(lead);
    std::map<std::pair<std::size_t, std::string_view>, std::string> blocks;
    for (const Resource* instance : instances(lead.from->change->type, place)) {
      if (!instance->survives() && !moving.contains(instance->change)) continue;
      std::string key = analysis_.redactor.attribute(instance->values, name, lead.from->facts());
      if (!key.starts_with('"')) key = quote(key);
      const std::string_view from = instance->address.substr(0, instance->address.size() - place.rest.size());
      blocks[{from.size(), from}] = moved_block(
          address(from),
          fmt::format("{}[{}]", address(place.counted), replace_all(replace_all(key, "${", "$${"), "%{", "%%{")));
    }
    std::string fix = fmt::format("Replace count in {} by a for_each keyed by {}, and move each survivor to its key:",
                                  address(place.counted), join(name, "."));
    for (const auto& [order, block] : blocks) fix.append("\n").append(block);
    return fix;
  }

  Analysis& analysis_;
  std::map<std::string_view, Moves> shifts_;
  std::set<std::string_view> indexed_types_;
  std::map<std::pair<std::string_view, std::string_view>, std::vector<const Resource*>> instances_;
};

}  // namespace

void find_missing_moves(Analysis& analysis) {
  IndexShifts shifts(analysis);
  for (const Move& move : find_same_objects(analysis)) {
    for (Hazard& hazard : move.from->entry.hazards) {
      if (hazard.id == "data-loss" || hazard.id == "destroys") hazard.fix = "Move it: see missing-moved.";
    }
    if (const std::optional<Indexed> place = shifted_index(move)) {
      shifts.add(move, *place);
      continue;
    }
    const Change& from = *move.from->change;
    const Change& to = *move.to->change;
    const std::string new_address = analysis.redactor.address(to.address);
    std::string advice = "Tell Terraform that it moved:";
    if (from.type != to.type)
      advice = "If the provider can move between these types, add this; if not, forget the old one and import the new:";
    if (replaces(from.action) || replaces(to.action))
      advice = "Give each object an address that no other had, and move it there, as in:";
    move.from->raise("missing-moved", !move.from->is_disposable(),
                     fmt::format("The same object is created again as {}.", new_address),
                     advice + "\n" + moved_block(analysis.redactor.address(from.address), new_address));
  }
  shifts.raise_all();
}

}  // namespace drifttool
