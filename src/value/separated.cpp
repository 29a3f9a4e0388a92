#include "drifttool/support/text.hpp"
#include "drifttool/value/builder.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {

std::optional<Value> decode_properties(std::string_view text, Arena& arena) {
  ValueBuilder builder(arena);
  builder.open(Kind::Object);
  for (const std::string_view raw_line : split(text, "\n")) {
    const std::string_view line = trim(raw_line);
    if (line.empty() || line[0] == '#' || line[0] == '!') continue;
    // Continuations, sections and bare words depend on the lines around them, so such a text stays text.
    const std::size_t separator = line.find_first_of("=:");
    if (separator == std::string_view::npos || line.ends_with('\\') || contains(line, "\r")) return std::nullopt;
    const std::string_view key = trim(line.substr(0, separator));
    if (key.find_first_of(" \t\\[") != std::string_view::npos) return std::nullopt;
    builder.key(key);
    builder.scalar(Kind::String, trim(line.substr(separator + 1)));
  }
  try {
    builder.close();
  } catch (const SyntaxError&) {
    return std::nullopt;
  }
  return builder.finish();
}

Value decode_list(std::string_view text, std::string_view separator, Arena& arena) {
  std::vector<Value> items;
  if (!text.empty()) {
    for (const std::string_view item : split(text, separator)) items.emplace_back(Kind::String, trim(item));
  }
  return {Kind::Array, arena.copy(items)};
}

}  // namespace drifttool
