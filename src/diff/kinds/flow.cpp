#include <algorithm>

#include "../kinds.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

// A shorter text could turn up by chance.
constexpr std::size_t kDistinctiveLength = 8;

// Replaces the occurrences that are not part of a longer word.
bool replace_words(std::string& text, const Flow& flow) {
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = 0; (at = text.find(flow.old_text, at)) != std::string::npos; at += flow.old_text.size()) {
    const std::size_t end = at + flow.old_text.size();
    if ((at > 0 && is_alnum(text[at - 1])) || (end < text.size() && is_alnum(text[end]))) continue;
    result.append(text, copied, at - copied).append(flow.new_text);
    copied = end;
  }
  if (copied > 0) text = result.append(text, copied);
  return copied > 0;
}

}  // namespace

std::optional<Flow> explain_flow(const Walk& walk, const Site& site) {
  if (!walk.context().flows_into || !site.before.is_scalar() || site.before.kind() != site.after.kind())
    return std::nullopt;
  std::string expected(site.before.text());
  std::optional<Flow> first;
  for (const Flow& flow : walk.context().flows_into(walk.path())) {
    const bool distinctive = flow.old_text.size() >= kDistinctiveLength;
    if ((distinctive || flow.named) && site.before.text() == flow.old_text && site.after.text() == flow.new_text)
      return flow;
    if (distinctive && replace_words(expected, flow) && !first) first = flow;
  }
  return expected == site.after.text() ? first : std::nullopt;
}

}  // namespace drifttool
