#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace drifttool {

/// Writes each byte that `keeps` refuses as %XX.
template <typename Keeps>
std::string percent_encoded(std::string_view text, Keeps keeps) {
  std::string encoded;
  for (const char c : text) {
    if (keeps(c)) {
      encoded += c;
    } else {
      encoded += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
  }
  return encoded;
}

}  // namespace drifttool
