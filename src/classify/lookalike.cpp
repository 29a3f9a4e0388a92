#include "lookalike.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

std::string without_white_space(std::string_view text) {
  std::string rest(text);
  std::erase_if(rest, is_space);
  return rest;
}

}  // namespace

std::optional<Lookalike> lookalike_of(const Diff& diff) {
  if (!diff.is_real() || diff.path.empty() || diff.note == Diff::Note::InUndeclaredJson) return std::nullopt;
  if (diff.note == Diff::Note::Reordered) return Lookalike{"order", "Only the order differs", "unordered: true"};
  if (diff.note == Diff::Note::OnlyLayout) return Lookalike{"json", "Only the JSON layout differs", "document: json"};
  const std::string_view before = diff.before.text();
  const std::string_view after = diff.after.text();
  if (diff.before.is_empty() && diff.after.is_empty() && (diff.before.is(Kind::Null) || diff.after.is(Kind::Null)) &&
      (diff.before.is(Kind::String) || diff.after.is(Kind::String))) {
    return Lookalike{"unset", "One side is empty and the other unset", "default: ''"};
  }
  if (before.empty() || after.empty()) return std::nullopt;
  if (before == after) return Lookalike{"type", "Only the JSON type differs", "format: text"};
  if (before.size() == after.size() && lower_case(before) == lower_case(after))
    return Lookalike{"case", "Only the letter case differs", "case: true"};
  if (trim(before) == trim(after))
    return Lookalike{"trim", "Only white space at the ends differs", R"(rewrite: [{from: '^\s+|\s+$', to: ''}])"};
  if (without_white_space(before) == without_white_space(after))
    return Lookalike{"space", "Only white space differs", R"(rewrite: [{from: '\s+', to: ''}])"};
  return std::nullopt;
}

std::string draft_id(std::string_view type, std::string_view key_path, std::string_view slug) {
  std::string id = fmt::format("team.{}.{}-{}", type, key_path, slug);
  std::erase_if(id, [](char c) { return c == '"' || c == ']'; });
  std::ranges::replace_if(
      id, [](char c) { return !is_alnum(c) && c != '.'; }, '-');
  return id;
}

}  // namespace drifttool
