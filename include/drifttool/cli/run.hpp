#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace drifttool {

struct Streams {
  /// A file descriptor, so that a large plan is read without copies.
  int input;
  std::ostream& out;
  std::ostream& err;
  bool out_is_terminal = false;
};

/// Runs a command line, without the program's name, and returns the exit status.
int run(const std::vector<std::string>& arguments, const Streams& streams);

}  // namespace drifttool
