#include "drifttool/classify/report.hpp"

#include <algorithm>
#include <array>

namespace drifttool {

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 3> kNames{"spurious", "real", "dangerous-replace"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

ExitCode worse(ExitCode a, ExitCode b) {
  return a == ExitCode::CouldNotCheck || b == ExitCode::CouldNotCheck ? ExitCode::CouldNotCheck : std::max(a, b);
}

bool Entry::is_dangerous() const {
  return verdict == Verdict::DangerousReplace || std::ranges::any_of(hazards, &Hazard::is_error);
}

ExitCode Report::exit_code() const {
  ExitCode code = errors.empty() ? ExitCode::Passed : ExitCode::CouldNotCheck;
  for (const PlanReport& plan : plans) code = worse(code, plan.exit_code);
  return code;
}

}  // namespace drifttool
