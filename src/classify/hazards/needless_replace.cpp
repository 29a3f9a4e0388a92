#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "drifttool/support/text.hpp"
#include "drifttool/value/key_path_set.hpp"
#include "hazards.hpp"

namespace drifttool {
namespace {

constexpr std::size_t kMostNamed = 8;

// The diffs that force the replacement, if every one is explained and nothing else asks for it.
std::vector<const Diff*> needless_causes(Analysis& analysis, const Item& item) {
  const Change& change = *item.change;
  if (!change.reason.empty() && change.reason != "replace_because_cannot_update") return {};
  const bool guessing = change.replace_paths.is_unset();
  if (guessing && !(analysis.plan.predates_replace_paths && item.diffs.all_explained())) return {};
  std::vector<const Diff*> causes;
  KeyPathSet differing;
  for (const Diff& diff : item.diffs.list) {
    const bool more_than_nothing = !diff.is_unknown() && !(diff.before.is_empty() && diff.after.is_empty());
    if (guessing ? !more_than_nothing : !diff.forces_replacement) continue;
    if (diff.is_real()) return {};
    causes.push_back(&diff);
    differing.add(diff.path);
  }
  // A write-only attribute forces a replacement without any diff.
  if (!std::ranges::all_of(replace_paths_of(change), [&](const Path& path) { return differing.overlaps(path); }))
    return {};
  const StoredResource* stored = causes.empty() ? nullptr : analysis.inventory.stored(change.address);
  return stored != nullptr && stored->tainted ? std::vector<const Diff*>() : causes;
}

void add_once(std::vector<std::string>& texts, const std::string& text) {
  if (!text.empty() && texts.size() < kMostNamed && std::ranges::find(texts, text) == texts.end())
    texts.push_back(text);
}

std::string fix_for(Analysis& analysis, const Item& item, const std::vector<const Diff*>& causes) {
  std::vector<std::string> lines;
  std::vector<std::string> ignored;
  for (const Path& path : replace_paths_of(*item.change)) add_once(ignored, analysis.redactor.path(path));
  const bool guessing = ignored.empty();
  for (const Diff* diff : std::span(causes).first(std::min(causes.size(), kMostNamed))) {
    add_once(lines, diff->rule->fix);
    const ShownDiff shown = analysis.redactor.show(*diff, *item.change);
    if (guessing && diff->document_at == Diff::kNowhere) add_once(ignored, shown.path);
    constexpr std::size_t kLongestValue = 200;
    const bool respelled = !shown.hidden && !diff->before.is_empty() && !diff->after.is_empty() &&
                           diff->flows_from.empty() && diff->document_at == Diff::kNowhere && !diff->rule->mask &&
                           shown.before.size() <= kLongestValue && !contains(shown.before, kSensitive);
    if (respelled) add_once(lines, fmt::format("Write it as it is stored: {} = {}", shown.path, shown.before));
  }
  if (ignored.empty())
    return lines.empty() ? "Write the value in the configuration as it is stored." : join(lines, "\n");
  const bool masked = std::ranges::any_of(causes, [](const Diff* diff) { return diff->rule->mask.has_value(); });
  lines.push_back(fmt::format("{} (this also hides {}):\nlifecycle {{ ignore_changes = [{}] }}",
                              lines.empty() ? "Ignore it" : "Failing that, ignore it",
                              masked ? "a rotation" : "a real change to it", join(ignored, ", ")));
  return join(lines, "\n");
}

}  // namespace

void find_needless_replacements(Analysis& analysis) {
  for (Item& item : analysis.changes) {
    if (!replaces(item.change->action)) continue;
    const std::vector<const Diff*> causes = needless_causes(analysis, item);
    if (causes.empty()) continue;
    item.raise("needless-replace", !item.is_disposable(), "Nothing real causes this replacement.",
               fix_for(analysis, item, causes));
    // Its own fix is the one that saves the data.
    for (Hazard& hazard : item.entry.hazards) {
      if (hazard.id == "data-loss") hazard.fix = "Stop the replacement: see needless-replace.";
    }
  }
}

}  // namespace drifttool
