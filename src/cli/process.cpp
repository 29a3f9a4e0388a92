#include "process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <mutex>
#include <system_error>

#include "drifttool/support/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h declares it.

namespace drifttool {
namespace {

std::atomic<int> caught_signal = 0;
std::atomic<pid_t> running_child = 0;

void pass_on(int signal) {
  caught_signal = signal;
  if (const pid_t child = running_child; child > 0) kill(child, signal);
}

}  // namespace

Process::Process(std::vector<std::string> command, Output output) {
  // Another thread's child must not inherit this pipe before it is marked close-on-exec.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  std::array<int, 2> ends{-1, -1};
  if (output == Output::Capture && pipe(ends.data()) != 0)
    throw InputError("cannot make a pipe: " + last_system_error());
  output_.emplace(ends[0]);
  const Descriptor write_end(ends[1]);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  if (output == Output::Capture) {
    posix_spawn_file_actions_adddup2(&actions, write_end.get(), STDOUT_FILENO);
  } else {
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  }
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  const int failure = posix_spawn(&pid_, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw InputError("cannot start " + command[0] + ": " + std::generic_category().message(failure));
  running_child = pid_;
  if (caught_signal != 0) kill(pid_, caught_signal);
}

Process::~Process() {
  if (pid_ == 0) return;
  kill(pid_, SIGTERM);
  wait();
}

int Process::wait() {
  output_->close();
  int status = -1;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
  }
  running_child = pid_ = 0;
  return status;
}

DeferredSignals::DeferredSignals() {
  struct sigaction action {};
  action.sa_handler = pass_on;
  for (std::size_t i = 0; i < kSignals.size(); ++i) sigaction(kSignals.at(i), &action, &earlier_.at(i));
}

DeferredSignals::~DeferredSignals() {
  for (std::size_t i = 0; i < kSignals.size(); ++i) sigaction(kSignals.at(i), &earlier_.at(i), nullptr);
  if (caught_signal != 0) static_cast<void>(std::raise(caught_signal.exchange(0)));
}

}  // namespace drifttool
