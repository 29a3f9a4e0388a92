#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "analysis.hpp"
#include "drifttool/support/digest.hpp"
#include "drifttool/support/text.hpp"
#include "lookalike.hpp"

namespace drifttool {
namespace {

// Keeps what differs, with a little on either side.
void cut_to_excerpts(std::string& before, std::string& after) {
  constexpr std::size_t kWhole = 100;
  constexpr std::size_t kContext = 24;
  // What a value was matters little when nobody knows what it will be.
  const std::size_t longest = after == kUnknown ? 60 : 300;
  if (before.size() <= kWhole && after.size() <= kWhole) return;
  const auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  const std::size_t tail =
      std::min(static_cast<std::size_t>(
                   std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin()),
               std::min(before.size(), after.size()) - head);
  for (std::string* text : {&before, &after}) {
    const std::size_t start = head > 2 * kContext ? character_start(*text, head - kContext) : 0;
    const std::size_t end = character_start(
        *text, std::min(tail > 2 * kContext ? text->size() - tail + kContext : text->size(), start + longest));
    *text = fmt::format("{}{}{}", start > 0 ? "..." : "", std::string_view(*text).substr(start, end - start),
                        end < text->size() ? "..." : "");
  }
}

std::string_view reason_in_words(std::string_view reason) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kWords{{
      {"replace_because_tainted", "tainted"},
      {"replace_by_request", "asked for with -replace"},
      {"replace_by_triggers", "replace_triggered_by"},
      {"delete_because_no_resource_config", "no longer in the configuration"},
      {"delete_because_no_module", "its module is gone"},
      {"delete_because_count_index", "beyond the new count"},
      {"delete_because_each_key", "its for_each key is gone"},
      {"delete_because_wrong_repetition", "count or for_each was added or removed"},
  }};
  const auto* found = std::ranges::find_if(kWords, [&](const auto& words) { return words.first == reason; });
  return found == kWords.end() ? "" : found->second;
}

std::pair<std::string_view, std::string_view> action_in_words(const Change& change, bool drift) {
  switch (change.action) {
    case Action::NoOp: return change.importing ? std::pair("import", "import") : std::pair("move", "move");
    case Action::Create: return {"create", "create"};
    case Action::Read: return {"read", "read during the apply"};
    case Action::Update: return {"update", drift ? "changed outside Terraform" : "update"};
    case Action::Delete: return {"delete", drift ? "deleted outside Terraform" : "delete"};
    case Action::DeleteThenCreate: return {"replace", "destroy, then create"};
    case Action::CreateThenDelete: return {"replace", "create, then destroy"};
    case Action::Forget: return {"forget", "forget, without destroying"};
    case Action::CreateAndForget: return {"create-and-forget", "create, and forget the old object"};
    case Action::Invoke: return {"invoke", "invoke"};
  }
  return {};
}

void describe_action(Redactor& redactor, const Change& change, Entry& entry) {
  const auto [action, words] = action_in_words(change, entry.section == Entry::Section::Drift);
  entry.address = redactor.address(change.address);
  entry.previous_address = redactor.address(change.previous_address);
  entry.type = change.type;
  entry.deposed = change.deposed;
  entry.action = action;
  entry.summary = words;
  if (const std::string_view reason = reason_in_words(change.reason); !reason.empty())
    entry.summary.append("; ").append(reason);
  if (!change.deposed.empty()) entry.summary += "; deposed object " + entry.deposed;
  if (!change.previous_address.empty())
    entry.summary += (action == "move" ? " from " : "; moved from ") + entry.previous_address;
  if (change.importing && action != "import") entry.summary += "; imported";
  if (!change.deferred.empty()) entry.summary.append("; deferred: ").append(change.deferred);
}

Verdict verdict_of(const Item& item) {
  const Change& change = *item.change;
  if (replaces(change.action) && change.deferred.empty()) {
    const bool dangerous = !item.is_disposable() || std::ranges::any_of(item.entry.hazards, &Hazard::is_error);
    return dangerous ? Verdict::DangerousReplace : Verdict::Real;
  }
  const bool moves = !change.previous_address.empty() && item.entry.section != Entry::Section::Drift;
  const bool in_place = change.action == Action::Update && !change.importing && !moves && change.deferred.empty();
  return in_place && item.diffs.all_explained() ? Verdict::Spurious : Verdict::Real;
}

void add_hint(Redactor& redactor, const Change& change, const Diff& diff, DiffLine& line) {
  const std::optional<Lookalike> look =
      change.type.empty() || line.sensitive || line.incidental ? std::nullopt : lookalike_of(diff);
  if (!look) return;
  const std::string path = redactor.path(without_indices(diff.path));
  line.hint = fmt::format("{}, but no rule says that this means nothing here.", look->resemblance);
  line.hint_rule = fmt::format("- {{id: {}, types: [{}], paths: [{}], {}, why: The service ignores this.}}",
                               draft_id(change.type, path, look->slug), change.type,
                               contains(path, "[") ? quote(path) : path, look->kind);
}

DiffLine line_for(const Change& change, const Diff& diff, const ShownDiff& shown) {
  DiffLine line;
  line.path = shown.path;
  line.before = shown.before;
  line.after = shown.after;
  if (diff.note == Diff::Note::Reordered && diff.after.at(0).is_container() && !shown.hidden) {
    line.before = line.after = "(" + counted(diff.after.items().size(), "element") + ")";
  }
  cut_to_excerpts(line.before, line.after);
  if (diff.before.is_missing() != diff.after.is_missing()) line.mark = diff.before.is_missing() ? '+' : '-';
  line.forces_replacement = diff.forces_replacement;
  line.sensitive = shown.hidden;
  line.reordered = diff.note == Diff::Note::Reordered;
  // A replacement plans the new object from scratch: computed values turn unknown, and stored zeros become null.
  const bool zero = diff.before.is_empty() || diff.before.text() == "0" || diff.before.text() == "false";
  const bool reset = diff.is_unknown() || (zero && diff.after.is(Kind::Null));
  line.incidental = diff.computed != nullptr || (replaces(change.action) && !diff.forces_replacement && reset);
  if (diff.is_real()) return line;
  line.verdict = Verdict::Spurious;
  line.rule = diff.rule->id;
  line.why = diff.flows_from.empty() ? diff.rule->why : "A copy of noise upstream. " + diff.rule->why;
  line.fix = diff.rule->fix;
  line.unverified = diff.rule->mask && diff.flows_from.empty() && !diff.is_unknown();
  return line;
}

// What tells this object from another at the same address, for a create or a destroy.
std::string identity_of(Redactor& redactor, const Item& item) {
  const Change& change = *item.change;
  if (change.type.empty() || change.action == Action::Update || change.is_data) return "";
  return change.before.is_missing() ? redactor.render(change.after, {}, item.facts())
                                    : redactor.attribute(change.before, {"id"}, item.facts());
}

std::string fingerprint_of(std::string_view content) {
  return sha256(content).substr(0, kFingerprintLength);
}

}  // namespace

// A fingerprint is made of redacted text alone, so guessing a secret cannot be checked against it.
void describe(Analysis& analysis, Item& item) {
  const Change& change = *item.change;
  Entry& entry = item.entry;
  Redactor& redactor = analysis.redactor;
  describe_action(redactor, change, entry);
  entry.verdict = verdict_of(item);

  const std::string subject =
      fmt::format("{}\n{}\n{}\n", static_cast<int>(entry.section), entry.address, entry.summary);
  std::string content = subject + identity_of(redactor, item);
  entry.diffs.reserve(item.diffs.list.size());
  for (const Diff& diff : item.diffs.list) {
    const ShownDiff shown = redactor.show(diff, change);
    DiffLine line = line_for(change, diff, shown);
    add_hint(redactor, change, diff, line);
    if ((diff.is_real() && !line.incidental) || diff.forces_replacement) {
      const std::string difference =
          diff.is_real() ? fmt::format("\n{}\n{}\n{}", line.path, shown.before, shown.after) : "\n" + line.path;
      content += difference;
      if (entry.section == Entry::Section::Drift) line.fingerprint = fingerprint_of(subject + difference);
    }
    entry.diffs.push_back(std::move(line));
  }
  for (const Hazard& hazard : entry.hazards) {
    if (hazard.id != "reverts-drift") content += "\n" + hazard.id;
  }
  entry.fingerprint = fingerprint_of(content);

  if (item.diffs.only_marks) {
    DiffLine& line = entry.diffs.emplace_back();
    line.verdict = Verdict::Spurious;
    line.rule = sensitivity_rule().id;
    line.why = sensitivity_rule().why;
  } else if (entry.verdict == Verdict::DangerousReplace && entry.hazards.empty() && entry.caused_by.empty()) {
    entry.advice.push_back(
        {"The object is destroyed, and a new one with a new identity takes its place.",
         fmt::format(
             "Undo what forces it, or approve it. If replacing this type is routine, declare that in .drifttool.yaml:\n"
             "resources: {{{}: {{class: disposable}}}}",
             change.type)});
  } else if (change.action == Action::Update && item.diffs.list.empty()) {
    entry.advice.push_back(
        {"The plan shows no difference, so the cause is invisible: a write-only value, or a change of type.", ""});
  }
}

}  // namespace drifttool
