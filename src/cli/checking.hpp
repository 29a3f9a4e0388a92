#pragma once

#include "drifttool/classify/baseline.hpp"
#include "drifttool/report/formats.hpp"
#include "inputs.hpp"

namespace drifttool {

Presentation presentation_of(const Options& options, const Streams& streams);

/// What `check` and `plan` share: from inputs to written reports.
class Checking {
 public:
  /// Reads everything but the plans, so that a mistake there stops the run before any work.
  Checking(const Options& options, const Streams& streams);

  const Team& team() const { return team_; }
  ExitCode run(const std::vector<Input>& inputs, bool in_parallel);

 private:
  struct Output {
    Format format;
    std::string path;
  };

  void write(const Report& report) const;

  const Options& options_;
  const Streams& streams_;
  Team team_;
  Format format_;
  std::vector<Output> outputs_;
  std::optional<Baselines> baselines_;
};

}  // namespace drifttool
