#include "drifttool/support/buffer.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <new>
#include <utility>

#include "drifttool/support/error.hpp"
#include "drifttool/support/files.hpp"

namespace drifttool {
namespace {

constexpr std::size_t kFirstCapacity = std::size_t{1} << 20;

char* checked(void* memory) {
  if (memory == MAP_FAILED) throw std::bad_alloc();  // NOLINT(performance-no-int-to-ptr)
  return static_cast<char*>(memory);
}

void check_size(std::size_t size, std::size_t limit) {
  if (size > limit) {
    throw InputError(fmt::format("larger than the limit of {} MiB; split it into smaller files", limit >> 20U));
  }
}

}  // namespace

Buffer::Buffer(std::size_t capacity)
    : memory_(checked(mmap(nullptr, capacity + kPadding, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))),
      capacity_(capacity) {}

Buffer::Buffer(Buffer&& other) noexcept
    : memory_(std::exchange(other.memory_, nullptr)), capacity_(other.capacity_), text_(other.text_) {}

Buffer::~Buffer() {
  if (memory_ != nullptr) munmap(memory_, capacity_ + kPadding);
}

void Buffer::grow(std::size_t capacity) {
#ifdef __linux__
  memory_ = checked(mremap(memory_, capacity_ + kPadding, capacity + kPadding, MREMAP_MAYMOVE));
  capacity_ = capacity;
  // Page faults otherwise cost more than the scan of a large plan.
  madvise(memory_, capacity_ + kPadding, MADV_HUGEPAGE);
#else
  Buffer larger(capacity);
  std::copy_n(memory_, capacity_, larger.memory_);
  std::swap(memory_, larger.memory_);
  std::swap(capacity_, larger.capacity_);
#endif
}

Buffer Buffer::from_file(const std::string& path, std::size_t limit) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.get() < 0) throw InputError("cannot be opened: " + last_system_error());
  return from_descriptor(file.get(), limit);
}

Buffer Buffer::from_descriptor(int descriptor, std::size_t limit) {
  struct stat status {};
  if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && lseek(descriptor, 0, SEEK_CUR) == 0) {
    const auto size = static_cast<std::size_t>(status.st_size);
    check_size(size, limit);
    if (size > kFirstCapacity) {
      Buffer mapped(size);
      checked(mmap(mapped.memory_, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, descriptor, 0));
      mapped.text_ = {mapped.memory_, size};
      return decoded(std::move(mapped));
    }
  }
  Buffer buffer(kFirstCapacity);
#ifdef __linux__
  fcntl(descriptor, F_SETPIPE_SZ, static_cast<int>(kFirstCapacity));
#endif
  std::size_t size = 0;
  while (true) {
    if (size == buffer.capacity_) buffer.grow(std::min(size * 4, limit + 1));
    const ssize_t count = read(descriptor, buffer.memory_ + size, buffer.capacity_ - size);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) throw InputError("cannot be read: " + last_system_error());
    size += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    check_size(size, limit);
  }
  buffer.text_ = {buffer.memory_, size};
  return decoded(std::move(buffer));
}

Buffer Buffer::from_text(std::string_view text) {
  Buffer buffer(text.size());
  std::copy(text.begin(), text.end(), buffer.memory_);
  buffer.text_ = {buffer.memory_, text.size()};
  return decoded(std::move(buffer));
}

Buffer Buffer::decoded(Buffer raw) {
  if (raw.text_.starts_with("\xef\xbb\xbf")) raw.text_.remove_prefix(3);
  if (!raw.text_.starts_with("\xff\xfe") && !raw.text_.starts_with("\xfe\xff")) return raw;

  Buffer utf8(raw.text_.size() / 2 * 3);
  char* in = raw.memory_;
  char* out = utf8.memory_;
  std::size_t in_left = raw.text_.size();
  std::size_t out_left = utf8.capacity_;
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) {
    throw InputError(fmt::format("invalid UTF-16 at byte {}; save it again as UTF-8", raw.text_.size() - in_left));
  }
  utf8.text_ = {utf8.memory_, utf8.capacity_ - out_left};
  return utf8;
}

}  // namespace drifttool
