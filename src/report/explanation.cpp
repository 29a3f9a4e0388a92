#include <fmt/format.h>

#include "drifttool/support/text.hpp"
#include "entry_text.hpp"

namespace drifttool {

std::string format_explanation(const Explanation& explanation, const Presentation& presentation) {
  std::string out;
  EntryText text(out, presentation);
  const Entry& entry = explanation.entry;
  text.heading(Group{{&entry}});
  for (std::size_t i = 0; i < entry.diffs.size(); ++i) {
    text.diff(entry.diffs[i]);
    const Explanation::Attribute& attribute = explanation.attributes[i];
    if (!attribute.normalised_before.empty()) {
      out += fmt::format("        normalised: {} -> {}\n", attribute.normalised_before, attribute.normalised_after);
    }
    for (const Explanation::RuleTried& rule : attribute.rules)
      out += fmt::format("        rule {} {}\n", rule.id, rule.outcome);
    if (attribute.rules.empty() && entry.diffs[i].rule.empty()) out += "        no rule covers this path\n";
  }
  text.findings(entry);
  const auto list = [&](std::string_view title, std::string_view bullet, const std::vector<std::string>& items) {
    if (!items.empty()) out += fmt::format("    {}\n", text.painted(title, style::kBold));
    for (const std::string& item : items) out += fmt::format("      {} {}\n", bullet, printable(item));
  };
  list("Chain of causes", "<-", explanation.chain);
  list("What depends on it", "->", explanation.dependants);
  return out += fmt::format("    fingerprint {}\n", entry.fingerprint);
}

}  // namespace drifttool
