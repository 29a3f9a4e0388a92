#include "hazards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "drifttool/support/text.hpp"

namespace drifttool {

void find_hazards(Analysis& analysis, const Settings& settings) {
  for (const auto find :
       {find_declared_hazards, find_destruction, find_needless_replacements, find_missing_moves, find_name_collisions,
        find_in_use, find_deletion_protection, find_unstable_inputs, find_reverted_drift}) {
    find(analysis);
  }
  for (Item& item : analysis.changes) {
    for (Hazard& hazard : item.entry.hazards) {
      const auto chosen = settings.severities.find(hazard.id);
      if (chosen != settings.severities.end()) hazard.is_error = chosen->second == Severity::Error;
    }
    std::ranges::stable_sort(item.entry.hazards, std::greater(), &Hazard::is_error);
  }
}

std::string listed(const std::vector<std::string>& names) {
  constexpr std::size_t kMostNamed = 3;
  if (names.size() <= 1) return join(names, "");
  const bool cut = names.size() > kMostNamed + 1;
  const std::size_t named = cut ? kMostNamed : names.size() - 1;
  return fmt::format("{} and {}", join(std::span(names).first(named), ", "),
                     cut ? fmt::format("{} more", names.size() - named) : names.back());
}

}  // namespace drifttool
