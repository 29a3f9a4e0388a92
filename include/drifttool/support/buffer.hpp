#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace drifttool {

/// Input bytes as UTF-8, followed by readable padding that lets a scanner load whole words past the end.
/// A byte-order mark names the encoding and is dropped. Every failure throws InputError.
class Buffer {
 public:
  static constexpr std::size_t kPadding = 128;

  static Buffer from_file(const std::string& path, std::size_t limit);
  static Buffer from_descriptor(int descriptor, std::size_t limit);
  static Buffer from_text(std::string_view text);

  Buffer(Buffer&& other) noexcept;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  Buffer& operator=(Buffer&&) = delete;
  ~Buffer();

  std::string_view text() const { return text_; }

 private:
  explicit Buffer(std::size_t capacity);
  void grow(std::size_t capacity);
  static Buffer decoded(Buffer raw);

  char* memory_ = nullptr;
  std::size_t capacity_ = 0;
  std::string_view text_;
};

}  // namespace drifttool
