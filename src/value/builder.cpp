#include "drifttool/value/builder.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "drifttool/support/limits.hpp"

namespace drifttool {

SyntaxError too_deep(std::uint32_t line) {
  return SyntaxError("nested deeper than the limit of " + std::to_string(kMaxNesting) + " levels", line);
}

void ValueBuilder::add(Value value) {
  value.set_key(std::exchange(key_, {}));
  value.set_line(line_);
  pending_.push_back(value);
}

void ValueBuilder::open(Kind container) {
  if (open_.size() >= kMaxNesting) throw too_deep(line_);
  open_.push_back(pending_.size());
  add(Value(container));
}

void ValueBuilder::close() {
  const std::size_t start = open_.back();
  open_.pop_back();
  const Value header = pending_[start];
  const auto children = std::span(pending_).subspan(start + 1);
  Value done = header.is(Kind::Object) ? arena_.object(children) : Value(Kind::Array, arena_.copy(children));
  if (done.is(Kind::Object)) {
    const auto twin = std::ranges::adjacent_find(done.items(), {}, &Value::key);
    if (twin != done.items().end()) throw SyntaxError("a key is repeated", twin[1].line(), twin->key());
  }
  done.set_key(header.key());
  done.set_line(header.line());
  pending_.resize(start);
  pending_.push_back(done);
}

Value ValueBuilder::finish() {
  const Value root = pending_.empty() ? Value() : pending_.front();
  pending_.clear();
  return root;
}

}  // namespace drifttool
