#include <unistd.h>

#include <csignal>
#include <iostream>

#include "drifttool/cli/run.hpp"

int main(int argc, char** argv) {
  // A closed pipe or a file-size limit is then a failed write, which is reported.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  return drifttool::run({argv + 1, argv + argc}, {STDIN_FILENO, std::cout, std::cerr, isatty(STDOUT_FILENO) != 0});
}
