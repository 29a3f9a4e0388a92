#pragma once

#include <stdexcept>

namespace drifttool {

/// Anything that stops a check: bad usage, a bad plan, rule file or configuration, a failed write.
/// The message names the cause and the remedy, and never quotes a plan's text.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace drifttool
