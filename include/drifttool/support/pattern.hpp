#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace drifttool {

/// An RE2 expression, compiled on first use. Safe to share between threads. An invalid one matches nothing.
class Pattern {
 public:
  explicit Pattern(std::string_view source);

  /// The text as an expression that matches only itself.
  static std::string literal(std::string_view text);

  const std::string& source() const;
  /// Empty if the expression compiles and `replacement` names only groups that it has.
  std::string error(std::string_view replacement = "") const;

  bool matches(std::string_view text) const;
  bool occurs_in(std::string_view text) const;
  /// The whole match, then each group; nothing unless the whole text matches.
  std::optional<std::vector<std::string_view>> groups(std::string_view text) const;
  /// The position of a named group in `groups`.
  std::optional<std::size_t> group_named(const std::string& name) const;
  /// Whether anything matched.
  bool replace_all(std::string& text, std::string_view replacement) const;

 private:
  class Compiled;
  std::shared_ptr<Compiled> compiled_;
};

}  // namespace drifttool
