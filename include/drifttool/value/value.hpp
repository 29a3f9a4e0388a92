#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <string>
#include <string_view>

namespace drifttool {

enum class Kind : std::uint8_t { Absent, Null, Unknown, Bool, Number, String, Array, Object };

/// A node of a plan value, a decoded document or a rule file. It is a cheap view into an Arena.
/// A number keeps its text, because a double merges long ones. An object's members are sorted by key.
class Value {
 public:
  constexpr Value() = default;
  explicit Value(Kind kind) : kind_(kind) {}
  Value(Kind kind, std::string_view text) : data_(text.data()), size_(narrow(text.size())), kind_(kind) {}
  Value(Kind kind, std::span<const Value> items) : data_(items.data()), size_(narrow(items.size())), kind_(kind) {}

  Kind kind() const { return kind_; }
  bool is(Kind kind) const { return kind_ == kind; }
  bool is_scalar() const { return kind_ >= Kind::Bool && kind_ <= Kind::String; }
  bool is_container() const { return kind_ >= Kind::Array; }
  bool is_missing() const { return kind_ <= Kind::Null; }
  /// Absent, null, `[]` or `{}`.
  bool is_unset() const { return is_missing() || (is_container() && size_ == 0); }
  /// Unset or `""`.
  bool is_empty() const { return is_unset() || (is(Kind::String) && size_ == 0); }
  bool is_true() const { return is(Kind::Bool) && text() == "true"; }

  /// Empty unless this is a scalar.
  std::string_view text() const {
    return is_scalar() ? std::string_view(static_cast<const char*>(data_), size_) : std::string_view();
  }
  /// The elements or members; empty unless this is a container.
  std::span<const Value> items() const {
    return is_container() ? std::span(static_cast<const Value*>(data_), size_) : std::span<const Value>();
  }
  /// Absent where there is no such member or element.
  const Value& operator[](std::string_view key) const;
  const Value& at(std::size_t index) const;

  /// This member's key in its object.
  std::string_view key() const { return {key_, key_size_}; }
  void set_key(std::string_view key) {
    key_ = key.data();
    key_size_ = narrow(key.size());
  }

  /// The plan marks this node, and so everything beneath it, as sensitive.
  bool sensitive() const { return sensitive_; }
  void mark_sensitive() { sensitive_ = true; }

  /// The line in a YAML file, or 0.
  std::uint32_t line() const { return line_; }
  void set_line(std::uint32_t line) { line_ = line; }

 private:
  static std::uint32_t narrow(std::size_t size) { return static_cast<std::uint32_t>(size); }

  const void* data_ = nullptr;
  const char* key_ = nullptr;
  std::uint32_t size_ = 0;
  std::uint32_t key_size_ = 0;
  std::uint32_t line_ = 0;
  Kind kind_ = Kind::Absent;
  bool sensitive_ = false;
};

inline constexpr Value kAbsent;

/// Owns the text and the children of values, and frees them all at once.
class Arena {
 public:
  std::string_view copy(std::string_view text);
  std::span<Value> copy(std::span<const Value> items);
  /// Sorts the members.
  Value object(std::span<const Value> members);

 private:
  std::pmr::monotonic_buffer_resource memory_;
};

/// Deep equality. An unknown value equals nothing, not even another one.
bool identical(const Value& a, const Value& b);
bool has_unknown(const Value& value);
/// Equal for identical values.
std::uint64_t hash_of(const Value& value);
std::uint64_t mix(std::uint64_t seed, std::uint64_t next);

/// Calls `visit(key, before_member, after_member)` for each key of either object, in order.
template <typename Visit>
void for_each_member_pair(const Value& before, const Value& after, Visit&& visit) {
  auto left = before.is(Kind::Object) ? before.items() : std::span<const Value>();
  auto right = after.is(Kind::Object) ? after.items() : std::span<const Value>();
  while (!left.empty() || !right.empty()) {
    int order = left.empty() ? 1 : -1;
    if (!left.empty() && !right.empty()) order = left[0].key().compare(right[0].key());
    visit(order <= 0 ? left[0].key() : right[0].key(), order <= 0 ? left[0] : kAbsent, order >= 0 ? right[0] : kAbsent);
    left = left.subspan(order <= 0 ? 1 : 0);
    right = right.subspan(order >= 0 ? 1 : 0);
  }
}

/// Calls `visit(scalar)` for each scalar at or beneath a value.
template <typename Visit>
void for_each_scalar(const Value& value, Visit&& visit) {
  if (value.is_scalar()) visit(value);
  for (const Value& item : value.items()) for_each_scalar(item, visit);
}

}  // namespace drifttool
