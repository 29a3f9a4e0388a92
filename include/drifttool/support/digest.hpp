#pragma once

#include <string>
#include <string_view>

namespace drifttool {

/// Digests are in lower-case hex.
std::string sha256(std::string_view bytes);
std::string sha1(std::string_view bytes);
std::string md5(std::string_view bytes);

std::string base64(std::string_view bytes);

}  // namespace drifttool
