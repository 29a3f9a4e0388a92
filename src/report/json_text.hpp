#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace drifttool {

using Json = nlohmann::ordered_json;

/// One line. A file name need not be UTF-8, and must not stop the report.
inline std::string compact(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// An array with an element a line. Each is dumped by itself, so that no tree of the whole report is built.
template <typename Items, typename ToJson>
void append_array(std::string& out, const Items& items, ToJson to_json) {
  out += '[';
  for (const auto& item : items) {
    out += out.back() == '[' ? "\n" : ",\n";
    out += compact(to_json(item));
  }
  out += ']';
}

/// An object that is left open for further members.
inline std::string opened(const Json& object) {
  std::string text = compact(object);
  text.back() = ',';
  return text;
}

}  // namespace drifttool
