#pragma once

#include <stdexcept>
#include <vector>

#include "drifttool/value/value.hpp"

namespace drifttool {

/// A text that cannot become a Value. `key` is the repeated key, if that is the cause; only a caller whose
/// text holds no secrets may print it.
struct SyntaxError : std::runtime_error {
  explicit SyntaxError(const std::string& cause, std::uint32_t at_line = 0, std::string_view repeated = "")
      : std::runtime_error(cause), line(at_line), key(repeated) {}
  std::uint32_t line;
  std::string key;
};

SyntaxError too_deep(std::uint32_t line);

/// Assembles a Value from a parser's events. Throws SyntaxError at a repeated key or past the nesting limit.
class ValueBuilder {
 public:
  explicit ValueBuilder(Arena& arena) : arena_(arena) {}

  /// The line that the next values get.
  void at_line(std::uint32_t line) { line_ = line; }
  void key(std::string_view key) { key_ = arena_.copy(key); }
  void scalar(Kind kind, std::string_view text) { add(Value(kind, arena_.copy(text))); }
  void add(Value value);
  void open(Kind container);
  void close();

  /// The value completed last.
  const Value& last() const { return pending_.back(); }
  /// Takes the finished root.
  Value finish();

 private:
  Arena& arena_;
  std::vector<Value> pending_;
  /// Where each open container stands in `pending_`; its children follow it.
  std::vector<std::size_t> open_;
  std::string_view key_;
  std::uint32_t line_ = 0;
};

}  // namespace drifttool
