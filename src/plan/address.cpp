#include "drifttool/plan/address.hpp"

#include <algorithm>

namespace drifttool {

std::vector<AddressPart> split_address(std::string_view address) {
  std::vector<AddressPart> parts;
  parts.reserve(8);
  while (!address.empty()) {
    std::size_t name_end = 0;
    while (name_end < address.size() && address[name_end] != '.' && address[name_end] != '[') ++name_end;
    std::size_t end = name_end;
    for (bool in_string = false; end < address.size() && (in_string || address[end] != '.'); ++end) {
      if (address[end] == '"') in_string = !in_string;
      if (address[end] == '\\' && end + 1 < address.size()) ++end;
    }
    parts.push_back({address.substr(0, name_end), address.substr(name_end, end - name_end)});
    address.remove_prefix(std::min(end + 1, address.size()));
  }
  return parts;
}

ResourceAddress parse_address(std::string_view address) {
  const std::vector<AddressPart> parts = split_address(address);
  ResourceAddress parsed;
  if (parts.empty()) return parsed;
  std::size_t at = 0;
  for (; at + 2 < parts.size() && parts[at].name == "module"; at += 2) parsed.modules.push_back(parts[at + 1]);
  const AddressPart& last = parts.back();
  parsed.resource = std::string_view(parts[at].name.data(), last.name.data() + last.name.size());
  parsed.key = last.key;
  return parsed;
}

std::string without_keys(std::string_view address) {
  if (address.find('[') == std::string_view::npos) return std::string(address);
  std::string bare;
  for (const AddressPart& part : split_address(address)) bare.append(bare.empty() ? "" : ".").append(part.name);
  return bare;
}

}  // namespace drifttool
