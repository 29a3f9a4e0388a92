#include "drifttool/diff/diff.hpp"

#include <algorithm>
#include <charconv>

#include "drifttool/plan/marks.hpp"
#include "drifttool/value/key_path_set.hpp"
#include "walk.hpp"

namespace drifttool {
namespace {

Rule core_rule(const char* id, const char* why) {
  Rule rule;
  rule.id = id;
  rule.why = why;
  return rule;
}

bool is_configured(const DiffContext& context, const Diff& diff) {
  return context.is_configured && context.is_configured(diff.path);
}

// An unknown follows from the entry's own noise, or else from nothing that the plan can show.
void excuse_followers(Diffs& diffs, const DiffContext& context) {
  for (Diff& diff : diffs.list) {
    if (diff.computed == nullptr) continue;
    if (diff.forces_replacement || is_configured(context, diff)) diff.computed = nullptr;
  }
  const auto is_own_real = [](const Diff& diff) { return diff.is_real() && diff.computed == nullptr; };
  if (std::ranges::all_of(diffs.list, &Diff::is_real) || std::ranges::any_of(diffs.list, is_own_real)) return;
  for (Diff& diff : diffs.list) {
    if (diff.computed == nullptr) continue;
    diff.rule = diff.computed;
    if (std::ranges::find(diffs.used, diff.rule) == diffs.used.end()) diffs.used.push_back(diff.rule);
  }
}

}  // namespace

const Rule& null_empty_rule() {
  static const Rule rule = core_rule("core.null-empty", "Null and an empty collection mean the same.");
  return rule;
}

const Rule& sensitivity_rule() {
  static const Rule rule = core_rule("core.sensitivity", "Only the sensitivity marks change; the values stay.");
  return rule;
}

std::vector<Path> replace_paths_of(const Change& change) {
  std::vector<Path> paths;
  for (const Value& steps : change.replace_paths.items()) {
    Path& path = paths.emplace_back();
    // A step into a set is the element itself, and ends what a path can say.
    for (const Value& step : steps.items()) {
      std::size_t index = 0;
      if (!step.is(Kind::String) &&
          std::from_chars(step.text().data(), step.text().data() + step.text().size(), index).ec != std::errc())
        break;
      path.push_back(step.is(Kind::String) ? Step{step.text()} : Step{{}, index});
    }
  }
  return paths;
}

bool Diffs::all_explained() const {
  return only_marks || (!list.empty() && std::ranges::none_of(list, &Diff::is_real));
}

Diffs Differ::diff(const Change& change, const DiffContext& context) {
  const bool two_sided =
      change.action == Action::Update || replaces(change.action) || change.action == Action::CreateAndForget;
  if (!two_sided && !change.type.empty()) return {};
  const TypeRules& rules = rules_.for_type(change.type);
  Scope& root = scopes_.try_emplace(change.type, rules.explaining).first->second;
  Diffs diffs = Walk(*this, change, rules.facts, context).run(root);
  diffs.only_marks = diffs.list.empty() && marks_differ(change.before, change.after);
  if (!change.replace_paths.is_unset()) {
    KeyPathSet forcing;
    for (const Path& path : replace_paths_of(change)) forcing.add(path);
    for (Diff& diff : diffs.list) {
      // A computed field of a block that equals no block is not what forces the replacement, unless a path names it.
      const bool part_of_nothing = diff.note == Diff::Note::InExplainedBlock && diff.computed != nullptr &&
                                   !forcing.contains(diff.path) && !is_configured(context, diff);
      diff.forces_replacement = !part_of_nothing && forcing.overlaps(diff.path);
    }
  }
  excuse_followers(diffs, context);
  return diffs;
}

}  // namespace drifttool
