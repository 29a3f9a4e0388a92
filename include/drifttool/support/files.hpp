#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "drifttool/support/limits.hpp"

namespace drifttool {

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int descriptor) : descriptor_(descriptor) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  int get() const { return descriptor_; }
  /// Whether it closed without an error.
  bool close();

 private:
  int descriptor_;
};

std::string last_system_error();

/// A rule, configuration or source file as UTF-8. Throws InputError, naming the file.
std::string read_text_file(const std::string& path, std::size_t limit = kMaxTextFileBytes);

/// The absolute path without links, of a file that need not exist yet.
std::string resolved(const std::string& path);
inline bool same_file(const std::string& a, const std::string& b) {
  return resolved(a) == resolved(b);
}

/// Whether every byte was written.
bool write_all(int descriptor, std::string_view bytes);

/// Writes the whole file or leaves it as it was. Throws InputError.
void write_file_atomically(const std::string& path, std::string_view bytes);

/// What to do at a symbolic link to a folder.
enum class Links { Follow, Skip };

/// Every file beneath a folder, sorted. Hidden folders, such as .git and .terraform, are passed over.
std::vector<std::string> files_beneath(const std::string& folder, Links links = Links::Follow);

/// The nearest folder at or above `start` that holds .git, or an empty string.
std::string repository_root(const std::string& start);

}  // namespace drifttool
