#pragma once

#include <map>
#include <string>

#include "drifttool/classify/report.hpp"
#include "drifttool/classify/settings.hpp"

namespace drifttool {

/// The real drift of an earlier JSON report, by unit.
class Baselines {
 public:
  /// Throws InputError unless the text is such a report.
  Baselines(const std::string& name, std::string_view text);

  /// With one input and a baseline of one unit, the names need not agree: nightly files are often named by date.
  const Baseline& of_unit(const std::string& unit, bool only_input) const;

  /// Lists the drift that is gone, for each unit whose plans are all whole.
  void list_resolved(Report& report, bool only_input) const;

 private:
  std::map<std::string, Baseline> units_;
};

}  // namespace drifttool
