#include "terraform.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "drifttool/support/error.hpp"
#include "drifttool/support/files.hpp"
#include "drifttool/support/limits.hpp"
#include "drifttool/support/text.hpp"
#include "process.hpp"

namespace drifttool {
namespace {

namespace fs = std::filesystem;

// Empty entries, which mean the working directory, are passed over: a repository must not supply the program.
std::string find_program(const std::string& name) {
  if (contains(name, "/")) return access(name.c_str(), X_OK) == 0 ? fs::absolute(name).string() : "";
  const char* path = std::getenv("PATH");
  for (const std::string_view folder : split(path == nullptr ? "" : path, ":")) {
    const fs::path candidate = fs::path(folder) / name;
    if (!folder.empty() && access(candidate.c_str(), X_OK) == 0 && !fs::is_directory(candidate))
      return fs::absolute(candidate).string();
  }
  return "";
}

/// Only its owner can enter it.
class TemporaryFolder {
 public:
  TemporaryFolder() : path_(fs::absolute(fs::temp_directory_path() / "drifttool-XXXXXX").string()) {
    if (mkdtemp(path_.data()) == nullptr)
      throw InputError("cannot make a temporary folder: " + last_system_error() + "; set TMPDIR");
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }
  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

void expect_success(Process& process, const std::string& program, std::string_view command, std::string_view remedy) {
  if (process.wait() != 0)
    throw InputError(
        fmt::format("`{} {}` failed, as it says above; {}", fs::path(program).filename().string(), command, remedy));
}

}  // namespace

Terraform::Terraform(const std::string& name) : program_(find_program(name.empty() ? "terraform" : name)) {
  if (program_.empty() && name.empty()) program_ = find_program("tofu");
  if (program_.empty()) {
    throw InputError(fmt::format("cannot find {}; install it, or name it with --terraform",
                                 name.empty() ? "terraform or tofu" : name));
  }
}

void Terraform::init(const std::string& folder) const {
  Process process({program_, "-chdir=" + folder, "init", "-input=false", "-lock=false"}, Process::Output::Discard);
  expect_success(process, program_, "init", "fix that and try again");
}

Buffer Terraform::plan(const std::string& folder, const std::vector<std::string>& arguments) const {
  const DeferredSignals signals;
  const TemporaryFolder temporary;
  const std::string file = temporary.path() + "/tfplan";
  std::vector<std::string> command{program_, "-chdir=" + folder, "plan", "-input=false", "-lock=false"};
  if (isatty(STDERR_FILENO) == 0) command.emplace_back("-no-color");
  // That flag would make a plan with changes look like a failure.
  std::ranges::remove_copy(arguments, std::back_inserter(command), "-detailed-exitcode");
  command.push_back("-out=" + file);
  Process process(command, Process::Output::Discard);
  expect_success(process, program_, "plan", "fix that, or pass --init if the module is not initialised");
  return show(folder, file);
}

Buffer Terraform::show(const std::string& folder, const std::string& plan_file) const {
  Process process({program_, "-chdir=" + folder, "show", "-json", fs::absolute(plan_file).string()},
                  Process::Output::Capture);
  Buffer json = Buffer::from_descriptor(process.output(), kMaxPlanBytes);
  expect_success(process, program_, "show -json", "run it in the initialised root module that made the plan");
  return json;
}

}  // namespace drifttool
