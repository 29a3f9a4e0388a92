#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace drifttool {

/// One dotted part of an address or a reference: `web["a.b"]` has the name `web` and the key `["a.b"]`.
struct AddressPart {
  std::string_view name;
  std::string_view key;
};

/// Splits at the dots outside instance keys.
std::vector<AddressPart> split_address(std::string_view address);

struct ResourceAddress {
  /// The module calls that lead to it.
  std::vector<AddressPart> modules;
  /// `type.name` or `data.type.name`.
  std::string_view resource;
  std::string_view key;
};

ResourceAddress parse_address(std::string_view address);

/// The address as the configuration and the state's depends_on have it: with no instance keys.
std::string without_keys(std::string_view address);

}  // namespace drifttool
