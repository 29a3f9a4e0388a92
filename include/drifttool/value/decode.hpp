#pragma once

#include <optional>

#include "drifttool/value/value.hpp"

namespace drifttool {

/// Each yields nothing for a text that does not parse, repeats a key or passes a limit.
std::optional<Value> decode_json(std::string_view text, Arena& arena);
std::optional<Value> decode_yaml(std::string_view text, Arena& arena);
/// An element becomes {name, attributes, children}.
std::optional<Value> decode_xml(std::string_view text, Arena& arena);
std::optional<Value> decode_properties(std::string_view text, Arena& arena);
Value decode_list(std::string_view text, std::string_view separator, Arena& arena);

/// Decodes a string that holds a JSON object or array; cheap for any other value.
std::optional<Value> embedded_json(const Value& value, Arena& arena);

/// Reads a rule or configuration file, with line numbers. Throws SyntaxError.
Value parse_yaml_file(std::string_view text, Arena& arena);

/// Compact JSON; an unknown or absent value is written as null.
std::string encode_json(const Value& value);

}  // namespace drifttool
