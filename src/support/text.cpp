#include "drifttool/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace drifttool {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t substitution = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({substitution, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

struct Unprintable {
  unsigned code = 0;
  std::size_t length = 0;
};

// Controls, line separators, direction overrides, and the non-characters that XML forbids.
Unprintable unprintable_at(std::string_view text, std::size_t at) {
  const auto byte = [&](std::size_t i) { return at + i < text.size() ? static_cast<unsigned char>(text[at + i]) : 0U; };
  const unsigned first = byte(0);
  if (first < 0x20 || first == 0x7f) return {first, 1};
  // CI runners read "##[command]" and "##vso[command]" anywhere in a line.
  if (first == '#' && (text.substr(at, 3) == "##[" || text.substr(at, 6) == "##vso[")) return {first, 1};
  if (first == 0xc2 && byte(1) >= 0x80 && byte(1) <= 0x9f) return {byte(1), 2};
  if (first == 0xe2 || first == 0xef) {
    const unsigned code = (first & 0xfU) << 12U | (byte(1) & 0x3fU) << 6U | (byte(2) & 0x3fU);
    if ((code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069) || code >= 0xfffe) return {code, 3};
  }
  return {};
}

void append_escaped(std::string& out, std::string_view text, bool in_quotes) {
  std::size_t copied = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c > '#' && c < '\x7f' && c != '\\') continue;
    const bool delimiter = in_quotes && (c == '"' || c == '\\');
    const Unprintable found = unprintable_at(text, at);
    if (!delimiter && found.length == 0) continue;
    out += text.substr(copied, at - copied);
    out += '\\';
    switch (c) {
      case '\n': out += 'n'; break;
      case '\r': out += 'r'; break;
      case '\t': out += 't'; break;
      default: out += delimiter ? std::string(1, c) : fmt::format("u{:04x}", found.code);
    }
    at += delimiter ? 0 : found.length - 1;
    copied = at + 1;
  }
  out += text.substr(std::min(copied, text.size()));
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  parts.push_back(text);
  return parts;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  return join(split(text, from), to);
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

bool glob_matches(std::string_view glob, std::string_view text) {
  std::size_t star = glob.find('*');
  if (star == std::string_view::npos) return glob == text;
  if (!text.starts_with(glob.substr(0, star))) return false;
  text.remove_prefix(star);
  glob.remove_prefix(star + 1);
  while ((star = glob.find('*')) != std::string_view::npos) {
    const std::size_t found = text.find(glob.substr(0, star));
    if (found == std::string_view::npos) return false;
    text.remove_prefix(found + star);
    glob.remove_prefix(star + 1);
  }
  return text.ends_with(glob);
}

bool any_glob_matches(const std::vector<std::string>& globs, std::string_view text) {
  return std::ranges::any_of(globs, [&](const std::string& glob) { return glob_matches(glob, text); });
}

std::string suggestion(std::string_view typo, const std::vector<std::string_view>& candidates) {
  constexpr std::size_t kLongestTypo = 100;
  constexpr std::size_t kMostListed = 30;
  std::string_view closest;
  std::size_t least = typo.size() / 3 + 2;
  for (const std::string_view candidate : candidates) {
    const std::size_t distance = edit_distance(typo.substr(0, kLongestTypo), candidate);
    if (distance < least) {
      least = distance;
      closest = candidate;
    }
  }
  if (!closest.empty()) return fmt::format("; did you mean '{}'?", closest);
  return candidates.empty() || candidates.size() > kMostListed ? "" : "; use one of: " + join(candidates, ", ");
}

std::size_t character_start(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return text.size();
  while (offset > 0 && (static_cast<unsigned char>(text[offset]) & 0xc0U) == 0x80) --offset;
  return offset;
}

std::string printable(std::string_view text) {
  std::string out;
  append_escaped(out, text, false);
  return out;
}

std::string shell_word(std::string_view text) {
  return "'" + replace_all(text, "'", "'\\''") + "'";
}

std::string quote(std::string_view text) {
  std::string out = "\"";
  append_escaped(out, text, true);
  return out += '"';
}

}  // namespace drifttool
