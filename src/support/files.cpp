#include "drifttool/support/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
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

bool same_file(const std::string& a, const std::string& b) {
  const auto resolved = [](const std::string& path) {
    std::error_code failure;
    const fs::path canonical = fs::weakly_canonical(fs::absolute(path, failure), failure);
    return failure ? fs::path(path) : canonical;
  };
  return resolved(a) == resolved(b);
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
  // A device or a pipe cannot be replaced by a rename.
  const bool special = fs::exists(path) && !fs::is_regular_file(path);
  const std::string target = special ? path : fs::weakly_canonical(path).string();
  const std::string draft = special ? path : fmt::format("{}.{}.tmp", target, getpid());
  Descriptor file(open(draft.c_str(), O_WRONLY | O_CLOEXEC | (special ? 0 : O_CREAT | O_EXCL), 0666));
  const bool opened = file.get() >= 0;
  if (opened && write_all(file.get(), bytes) && file.close() &&
      (special || rename(draft.c_str(), target.c_str()) == 0)) {
    return;
  }
  const std::string cause = last_system_error();
  if (opened && !special) unlink(draft.c_str());
  throw InputError(fmt::format("cannot write {}: {}; name a file in a writable folder with free space", path, cause));
}

std::vector<std::string> files_beneath(const std::string& folder) {
  std::vector<std::string> files;
  for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::recursive_directory_iterator(); ++entry) {
    if (!entry->is_directory()) {
      files.push_back(entry->path().string());
    } else if (entry->path().filename().string().starts_with('.')) {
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
