#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace drifttool {

constexpr bool is_space(char c) {
  return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}
constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}
constexpr bool is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}
constexpr bool is_alnum(char c) {
  return is_digit(c) || is_lower(c) || is_upper(c);
}
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// ASCII only: no locale may decide a verdict.
std::string lower_case(std::string_view text);
constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}
std::vector<std::string_view> split(std::string_view text, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

template <typename Range>
std::string join(const Range& parts, std::string_view separator) {
  std::string joined;
  bool first = true;
  for (const auto& part : parts) {
    if (!first) joined += separator;
    joined += part;
    first = false;
  }
  return joined;
}

/// "1 plan", "2 plans".
std::string counted(std::size_t count, std::string_view noun);

/// `*` matches any run of characters; everything else is literal.
bool glob_matches(std::string_view glob, std::string_view text);

bool any_glob_matches(const std::vector<std::string>& globs, std::string_view text);

/// "; did you mean 'x'?" for the closest candidate, or else the list of candidates.
std::string suggestion(std::string_view typo, const std::vector<std::string_view>& candidates);

/// The largest offset up to `offset` that does not split a UTF-8 sequence.
std::size_t character_start(std::string_view text, std::size_t offset);

/// Escapes whatever a terminal or a CI runner would act on, line breaks included.
std::string printable(std::string_view text);

/// The text as one word for a POSIX shell.
std::string shell_word(std::string_view text);

/// The text as a JSON string literal, which YAML reads too.
std::string quote(std::string_view text);

}  // namespace drifttool
