#include "checking.hpp"

namespace drifttool {

ExitCode check_command(const Options& options, const Streams& streams) {
  Checking checking(options, streams);
  return checking.run(inputs_of(options, checking.team(), streams), true);
}

}  // namespace drifttool
