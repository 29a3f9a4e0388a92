#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "classify/analysis.hpp"
#include "classify/lookalike.hpp"
#include "drifttool/authoring/authoring.hpp"
#include "drifttool/support/error.hpp"
#include "drifttool/support/text.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {
namespace {

// Each draft is tested against the packs, and nobody reviews more than this.
constexpr std::size_t kMostDrafts = 200;
constexpr std::size_t kLongestExample = 400;

/// A rule's kind, with the two sides of its spurious example and the after of its real one, as YAML.
struct Draft {
  std::string slug;
  std::string kind;
  std::string why;
  std::string before;
  std::string after;
  std::string real_after = "something else";
};

// These kinds do not depend on the values, so made-up ones serve and no secret can get in.
Draft from_lookalike(const Lookalike& look) {
  static const std::map<std::string_view, std::array<const char*, 3>> examples{
      {"order", {"[a, b]", "[b, a]", "[b, c]"}},
      {"json", {R"('{"a":1,"b":2}')", R"('{"b": 2, "a": 1}')", R"('{"b": 1, "a": 2}')"}},
      {"unset", {"''", "null", "set"}},
      {"type", {"1", "'1'", "'2'"}},
      {"case", {"Value", "value", "other"}},
      {"trim", {"a b", "'a b '", "ab"}},
      {"space", {"a b", "ab", "a c"}},
  };
  const auto& [before, after, real] = examples.at(look.slug);
  return {std::string(look.slug), look.kind, fmt::format("{}.", look.resemblance), before, after, real};
}

std::optional<Draft> from_values(const Diff& diff, bool drift) {
  const std::string before = encode_json(diff.before);
  const std::string after = encode_json(diff.after);
  if (before.size() + after.size() > kLongestExample || has_unknown(diff.after)) return std::nullopt;
  const Value& present = diff.before.is_unset() ? diff.after : diff.before;
  if (diff.before.is_unset() != diff.after.is_unset()) {
    const bool element = diff.path.back().is_index();
    if (element && !present.is(Kind::Object)) return std::nullopt;
    const std::string value = encode_json(present);
    const std::string kind =
        element ? fmt::format("default: {{block: {}}}", value) : fmt::format("default: {{values: [{}]}}", value);
    const std::string shown = element ? "[" + value + "]" : value;
    return Draft{"default",
                 kind,
                 "Leaving it unset gives this value.",
                 shown,
                 element ? "[]" : "null",
                 element ? "[{something: else}]" : "something else"};
  }
  if (!diff.before.is_scalar() || !diff.after.is_scalar() || diff.before.is(Kind::Bool)) return std::nullopt;
  if (drift) return Draft{"volatile", "volatile: true", "The service changes this by itself.", before, after, "''"};
  return Draft{"alias", fmt::format("alias: [[{}, {}]]", before, after),
               "The service stores the second spelling as the first.", before, after};
}

std::optional<Draft> draft_for(Analysis& analysis, const Item& item, const Diff& diff) {
  if (const std::optional<Lookalike> look = lookalike_of(diff)) return from_lookalike(*look);
  const std::string_view stored = diff.before.text();
  if (stored.size() > 2 && stored.find_first_not_of('*') == std::string_view::npos && !diff.after.text().empty()) {
    return Draft{
        "masked", R"(masked: '\*{3,}')", "The service returns a mask in place of the secret.", "'*****'", "made-up",
        "''"};
  }
  const ShownDiff shown = analysis.redactor.show(diff, *item.change);
  if (shown.hides_anything()) return std::nullopt;
  return from_values(diff, item.entry.section == Entry::Section::Drift);
}

std::string rule_text(const std::string& id, std::string_view type, const std::string& path, const Draft& draft) {
  return fmt::format(
      "  - id: {}\n    types: [{}]\n    paths: [{}]\n    {}\n    why: {}\n    examples:\n"
      "      - {{before: {}, after: {}, is: spurious}}\n      - {{before: {}, after: {}, is: real}}\n",
      id, quote(type), quote(path), draft.kind, draft.why, draft.before, draft.after, draft.before, draft.real_after);
}

}  // namespace

bool RuleDrafts::passes(const std::string& draft) const {
  Arena arena;
  Declarations declarations;
  try {
    declarations.add_file("draft", "rules:\n" + draft, arena);
  } catch (const InputError&) {
    return false;
  }
  TeamRules team;
  team.add(declarations);
  return run_examples(declarations.rules[0], RuleSet(packs_, team)).failures.empty();
}

void RuleDrafts::add(const Plan& plan, const RuleSet& rules) {
  Analysis analysis(plan, rules);
  for (const auto* section : {&analysis.changes, &analysis.drift}) {
    for (const Item& item : *section) {
      for (const Diff& diff : item.diffs.list) {
        const bool beside_the_point = !item.change->replace_paths.is_unset() && !diff.forces_replacement;
        if (!diff.is_real() || diff.is_unknown() || diff.path.empty() || beside_the_point) continue;
        if (drafts_.size() + passed_over_.size() >= kMostDrafts) return;
        // Keys beneath a hidden value or inside a document stay out of the draft.
        const std::size_t depth = std::min({diff.marked_at, diff.document_at, diff.path.size()});
        const std::string path = analysis.redactor.path(without_indices(PathView(diff.path).first(depth)));
        const bool whole = depth == diff.path.size() && !contains(path, kSensitive) && !contains(path, "*");
        const std::optional<Draft> draft = whole ? draft_for(analysis, item, diff) : std::nullopt;
        const std::string id = draft ? draft_id(item.change->type, path, draft->slug) : "";
        if (drafts_.contains(id)) continue;
        if (const std::string text = draft ? rule_text(id, item.change->type, path, *draft) : "";
            draft && passes(text)) {
          drafts_.emplace(id, text);
        } else {
          passed_over_.insert(printable(fmt::format("{} {}", item.change->type, path)));
        }
      }
    }
  }
}

std::string RuleDrafts::text() const {
  std::string out =
      "# A draft. Each rule hides a difference: keep it only where you know that the service treats both sides alike,\n"
      "# and add a `source`.\n";
  if (drafts_.size() + passed_over_.size() >= kMostDrafts)
    out += fmt::format("# Stopped after {} attributes.\n", kMostDrafts);
  for (const std::string& place : passed_over_) out += "# No rule drafted for " + place + "\n";
  out += drafts_.empty() ? "version: 1\nrules: []\n" : "version: 1\nrules:\n";
  for (const auto& [id, draft] : drafts_) out += draft;
  return out;
}

}  // namespace drifttool
