#include "drifttool/plan/marks.hpp"

#include <algorithm>
#include <functional>

#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

bool has_true(const Value& mask) {
  return mask.is_true() || std::ranges::any_of(mask.items(), has_true);
}

template <typename Mark>
Value overlay(const Value& value, const Value& mask, Arena& arena, Mark mark) {
  if (!has_true(mask)) return value;
  // A mask of another shape than its value cannot be followed, so it covers the whole.
  if (mask.is_true() || (mask.kind() != value.kind() && !value.is_missing())) return mark(value);
  std::vector<Value> items;
  if (mask.is(Kind::Object)) {
    for_each_member_pair(value, mask, [&](std::string_view key, const Value& member, const Value& inner) {
      Value marked = overlay(member, inner, arena, mark);
      marked.set_key(key);
      if (!marked.is(Kind::Absent)) items.push_back(marked);
    });
  } else {
    for (std::size_t i = 0; i < std::max(value.items().size(), mask.items().size()); ++i) {
      const Value marked = overlay(value.at(i), mask.at(i), arena, mark);
      if (!marked.is(Kind::Absent)) items.push_back(marked);
    }
  }
  return items.empty() ? value : Value(mask.kind(), arena.copy(items));
}

}  // namespace

Value with_unknowns(const Value& value, const Value& mask, Arena& arena) {
  return overlay(value, mask, arena, [](const Value& /*replaced*/) { return Value(Kind::Unknown); });
}

Value with_sensitive_marks(const Value& value, const Value& mask, Arena& arena) {
  return overlay(value, mask, arena, [](Value marked) {
    marked.mark_sensitive();
    return marked;
  });
}

bool marks_differ(const Value& before, const Value& after) {
  return before.sensitive() != after.sensitive() ||
         !std::ranges::equal(before.items(), after.items(), std::not_fn(marks_differ));
}

void collect_marked(const Value& value, const Value& mask, std::vector<std::string_view>& marked) {
  if (mask.is_true()) {
    for_each_scalar(value, [&](const Value& scalar) {
      if (!scalar.is(Kind::Bool) && !scalar.text().empty()) marked.push_back(scalar.text());
    });
  }
  std::size_t index = 0;
  for (const Value& inner : mask.items()) {
    collect_marked(mask.is(Kind::Object) ? value[inner.key()] : value.at(index++), inner, marked);
  }
}

bool marks_anything(std::string_view mask) {
  // Its rarest letter first.
  for (std::size_t at = 0; (at = mask.find('u', at + 1)) != std::string_view::npos;) {
    if (at >= 2 && mask.substr(at - 2, 4) == "true") return true;
  }
  return false;
}

Value parse_mask(const Plan& plan, std::string_view slice) {
  return marks_anything(slice) ? plan.parse(slice) : Value();
}

}  // namespace drifttool
