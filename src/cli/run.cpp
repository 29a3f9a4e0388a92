#include "drifttool/cli/run.hpp"

#include <ostream>

#include "drifttool/support/error.hpp"
#include "drifttool/support/text.hpp"
#include "options.hpp"

namespace drifttool {

void print(const Streams& streams, std::string_view text) {
  if (!streams.out.write(text.data(), std::ssize(text)).flush()) {
    throw InputError(
        "cannot write to standard output; check that the disk has room and that the reader is still there");
  }
}

void complain(const Streams& streams, std::string_view message) {
  streams.err << "drifttool: " + printable(message) + "\n" << std::flush;
}

int run(const std::vector<std::string>& arguments, const Streams& streams) {
  try {
    const Options options = parse_options(arguments, streams);
    return static_cast<int>(options.command == nullptr ? ExitCode::Passed : options.command(options, streams));
  } catch (const std::bad_alloc&) {
    complain(streams, "out of memory; a check needs about twice the plan's size");
  } catch (const std::exception& error) {
    complain(streams, error.what());
  }
  return static_cast<int>(ExitCode::CouldNotCheck);
}

}  // namespace drifttool
