#pragma once

#include <string>
#include <vector>

#include "drifttool/report/formats.hpp"

namespace drifttool {

/// One annotation on the source, for the formats that are lists of them.
struct Finding {
  enum class Level { Error, Warning, Note };
  Level level;
  /// A hazard's id, or else a verdict, `drift`, `note` or `could-not-check`.
  std::string check;
  std::string title;
  /// Several lines.
  std::string message;
  SourceLocation location;
  /// Distinct within a report, and the same in the next one.
  std::string fingerprint;
  /// The reason, if it is waived.
  std::string waiver;
};

/// Worst first.
std::vector<Finding> findings_of(const Report& report, const Presentation& presentation);

/// An entry as the text report has it, without colour.
std::string plain_text(const Entry& entry, const Presentation& presentation);

}  // namespace drifttool
