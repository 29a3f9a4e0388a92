#include "layout.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <tuple>
#include <unordered_map>

#include "wording.hpp"

namespace drifttool {
namespace {

// Everything that a report prints of an entry, but its address and location.
std::string likeness_of(const Entry& entry, bool show_all) {
  std::string text;
  const auto add = [&](std::string_view part) { text.append(part).push_back('\0'); };
  for (const std::string_view part : {name_of(entry.verdict), std::string_view(entry.type),
                                      std::string_view(entry.summary), std::string_view(entry.outcome)})
    add(part);
  const VisibleDiffs visible = visible_diffs(entry, show_all);
  add(visible.remark);
  for (const DiffLine* line : visible.lines) {
    for (const std::string* part : {&line->path, &line->before, &line->after, &line->rule}) add(*part);
    text += {line->forces_replacement ? 'f' : '-', line->waived ? 'w' : '-'};
  }
  for (const Hazard& hazard : entry.hazards) add(hazard.id + hazard.message + hazard.fix + (hazard.waived ? "w" : ""));
  for (const Advice& advice : entry.advice) add(advice.message);
  for (const std::string& remark : remarks(entry)) add(remark);
  return text;
}

struct Tree {
  std::vector<Group> groups;
  Importance worst = Importance::Noise;
};

std::vector<Group> grouped(const std::vector<const Entry*>& entries, bool show_all) {
  std::vector<Group> groups;
  std::unordered_map<std::string, std::size_t> known;
  for (const Entry* entry : entries) {
    const auto [slot, fresh] = known.try_emplace(likeness_of(*entry, show_all), groups.size());
    if (fresh) groups.emplace_back();
    groups[slot->second].entries.push_back(entry);
  }
  return groups;
}

}  // namespace

Importance importance_of(const Entry& entry) {
  if (entry.is_noise()) return Importance::Noise;
  if (entry.section == Entry::Section::Drift) return Importance::Drift;
  return entry.is_dangerous() && !entry.waived ? Importance::Dangerous : Importance::Real;
}

std::string_view title_of(Importance importance) {
  constexpr std::array<std::string_view, 4> kTitles{"Dangerous", "Changes", "Changed outside Terraform", "Noise"};
  return kTitles.at(static_cast<std::size_t>(importance));
}

std::vector<Group> lay_out(const PlanReport& plan, bool with_noise, bool show_all) {
  std::unordered_map<std::string_view, const Entry*> roots;
  for (const Entry& entry : plan.changes) {
    if (entry.caused_by.empty() && entry.deposed.empty() && !entry.is_noise()) roots.emplace(entry.address, &entry);
  }
  std::unordered_map<const Entry*, std::vector<const Entry*>> consequences;
  std::vector<const Entry*> heads;
  PlanReport::for_each_entry(plan, [&](const Entry& entry) {
    if (entry.is_noise() && !with_noise && entry.gate == ExitCode::Passed) return;
    const auto root = entry.caused_by.empty() || entry.is_noise() ? roots.end() : roots.find(entry.caused_by[0]);
    (root == roots.end() ? heads : consequences[root->second]).push_back(&entry);
  });

  std::vector<Tree> trees;
  const auto lone =
      std::stable_partition(heads.begin(), heads.end(), [&](const Entry* head) { return consequences.contains(head); });
  for (const Entry* head : std::span(heads.begin(), lone)) {
    std::vector<const Entry*>& beneath = consequences[head];
    std::ranges::stable_sort(beneath, {},
                             [](const Entry* entry) { return std::tuple(importance_of(*entry), !entry->via.empty()); });
    Tree& tree = trees.emplace_back(
        Tree{grouped(beneath, show_all), std::min(importance_of(*head), importance_of(*beneath[0]))});
    for (Group& group : tree.groups) group.is_consequence = true;
    tree.groups.insert(tree.groups.begin(), Group{{head}});
  }
  for (Group& group : grouped({lone, heads.end()}, show_all)) {
    const Importance importance = importance_of(group.first());
    trees.push_back({{std::move(group)}, importance});
  }
  std::ranges::stable_sort(trees, {}, [](const Tree& tree) {
    const Entry& head = tree.groups[0].first();
    return std::tuple(tree.worst, head.hazards.empty(), head.section);
  });

  std::vector<Group> groups;
  for (Tree& tree : trees) {
    for (Group& group : tree.groups) {
      group.section = tree.worst;
      groups.push_back(std::move(group));
    }
  }
  return groups;
}

}  // namespace drifttool
