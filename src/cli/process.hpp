#pragma once

#include <sys/types.h>

#include <array>
#include <csignal>
#include <optional>
#include <string>
#include <vector>

#include "drifttool/support/files.hpp"

namespace drifttool {

/// A child process with no standard input. It is stopped if it is never waited for.
class Process {
 public:
  enum class Output { Discard, Capture };

  /// Throws InputError if it cannot start.
  Process(std::vector<std::string> command, Output output);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// The read end of its standard output, if that is captured.
  int output() const { return output_->get(); }
  /// Zero if it succeeded.
  int wait();

 private:
  pid_t pid_ = 0;
  std::optional<Descriptor> output_;
};

/// While this lives, Ctrl-C and its kin go to the child process. They end this process once the objects made after
/// it have cleaned up. For one thread at a time.
class DeferredSignals {
 public:
  DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals();

 private:
  static constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  std::array<struct sigaction, kSignals.size()> earlier_{};
};

}  // namespace drifttool
