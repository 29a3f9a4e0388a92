#include "drifttool/value/value.hpp"

#include <algorithm>
#include <memory>
#include <span>

namespace drifttool {

const Value& Value::operator[](std::string_view key) const {
  if (!is(Kind::Object)) return kAbsent;
  const auto members = items();
  const auto found =
      std::lower_bound(members.begin(), members.end(), key,
                       [](const Value& member, std::string_view wanted) { return member.key() < wanted; });
  return found != members.end() && found->key() == key ? *found : kAbsent;
}

const Value& Value::at(std::size_t index) const {
  return is(Kind::Array) && index < size_ ? items()[index] : kAbsent;
}

std::string_view Arena::copy(std::string_view text) {
  if (text.empty()) return "";
  auto* stored = static_cast<char*>(memory_.allocate(text.size(), 1));
  std::copy(text.begin(), text.end(), stored);
  return {stored, text.size()};
}

std::span<Value> Arena::copy(std::span<const Value> items) {
  if (items.empty()) return {};
  auto* stored = static_cast<Value*>(memory_.allocate(items.size_bytes(), alignof(Value)));
  std::uninitialized_copy(items.begin(), items.end(), stored);
  return {stored, items.size()};
}

Value Arena::object(std::span<const Value> members) {
  const std::span<Value> stored = copy(members);
  const auto by_key = [](const Value& a, const Value& b) { return a.key() < b.key(); };
  if (!std::is_sorted(stored.begin(), stored.end(), by_key)) std::stable_sort(stored.begin(), stored.end(), by_key);
  return {Kind::Object, stored};
}

bool identical(const Value& a, const Value& b) {
  if (a.kind() != b.kind() || a.is(Kind::Unknown)) return false;
  if (!a.is_container()) return a.text() == b.text();
  return std::ranges::equal(a.items(), b.items(), [keyed = a.is(Kind::Object)](const Value& x, const Value& y) {
    return (!keyed || x.key() == y.key()) && identical(x, y);
  });
}

bool has_unknown(const Value& value) {
  return value.is(Kind::Unknown) || std::ranges::any_of(value.items(), has_unknown);
}

std::uint64_t mix(std::uint64_t seed, std::uint64_t next) {
  const std::uint64_t product = (seed * 31 + next + 1) * 0x9e3779b97f4a7c15ULL;
  return product ^ (product >> 29U);
}

std::uint64_t hash_of(const Value& value) {
  const std::hash<std::string_view> hash_text;
  std::uint64_t hash = mix(static_cast<std::uint64_t>(value.kind()), hash_text(value.text()));
  for (const Value& item : value.items()) {
    hash = mix(value.is(Kind::Object) ? mix(hash, hash_text(item.key())) : hash, hash_of(item));
  }
  return hash;
}

}  // namespace drifttool
