#include "drifttool/support/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <set>
#include <system_error>

#include "drifttool/support/buffer.hpp"
#include "drifttool/support/error.hpp"
#include "drifttool/support/limits.hpp"

namespace drifttool {

namespace fs = std::filesystem;

bool Descriptor::close() {
  const bool closed = descriptor_ >= 0 && ::close(descriptor_) == 0;
  descriptor_ = -1;
  return closed;
}

std::string last_system_error() {
  return std::generic_category().message(errno);
}

std::string read_text_file(const std::string& path, std::size_t limit) {
  try {
    return std::string(Buffer::from_file(path, limit).text());
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path, error.what()));
  }
}

std::string resolved(const std::string& path) {
  std::error_code failure;
  const fs::path canonical = fs::weakly_canonical(fs::absolute(path, failure), failure);
  return failure ? path : canonical.string();
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  }
  return true;
}

void write_file_atomically(const std::string& path, std::string_view bytes) {
  // A device, a pipe or a stream of this process cannot be replaced by a rename.
  const bool special =
      path.starts_with("/dev/std") || path.starts_with("/dev/fd/") || (fs::exists(path) && !fs::is_regular_file(path));
  const std::string target = special ? path : fs::weakly_canonical(path).string();
  const std::string draft = special ? path : fmt::format("{}.{}.tmp", target, getpid());
  Descriptor file(open(draft.c_str(), O_WRONLY | O_CLOEXEC | (special ? O_APPEND : O_CREAT | O_EXCL), 0666));
  const bool opened = file.get() >= 0;
  if (opened && write_all(file.get(), bytes) && file.close() &&
      (special || rename(draft.c_str(), target.c_str()) == 0)) {
    return;
  }
  const std::string cause = last_system_error();
  if (opened && !special) unlink(draft.c_str());
  throw InputError(fmt::format("cannot write {}: {}; name a file in a writable folder with free space", path, cause));
}

std::vector<std::string> files_beneath(const std::string& folder, Links links) {
  std::vector<std::string> files;
  const auto options =
      links == Links::Follow ? fs::directory_options::follow_directory_symlink : fs::directory_options::none;
  std::set<fs::path> entered{fs::canonical(folder)};
  for (auto entry = fs::recursive_directory_iterator(folder, options); entry != fs::recursive_directory_iterator();
       ++entry) {
    if (!entry->is_directory()) {
      files.push_back(entry->path().string());
    } else if (entry->path().filename().string().starts_with('.') ||
               (links == Links::Follow && entry->is_symlink() && !entered.insert(fs::canonical(*entry)).second)) {
      entry.disable_recursion_pending();
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

std::string repository_root(const std::string& start) {
  for (fs::path folder = fs::weakly_canonical(fs::absolute(start));; folder = folder.parent_path()) {
    if (fs::exists(folder / ".git")) return folder.string();
    if (!folder.has_relative_path()) return "";
  }
}

}  // namespace drifttool
