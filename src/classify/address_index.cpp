#include "address_index.hpp"

#include "drifttool/support/limits.hpp"

namespace drifttool {

void AddressIndex::add(std::string_view address, std::size_t id) {
  const auto file = [&](const std::string& name) {
    Ids& ids = ids_[name];
    if (ids.empty() || ids.back() != id) ids.push_back(id);
  };
  std::vector<AddressPart> parts = split_address(address);
  if (parts.size() > kMaxNesting) return file(std::string(address));
  const auto file_with_modules = [&] {
    std::string name;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      name.append(i == 0 ? "" : ".").append(parts[i].name).append(parts[i].key);
      if (i + 1 == parts.size() || (i % 2 == 1 && parts[i - 1].name == "module")) file(name);
    }
  };
  file_with_modules();
  for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
    if (part->key.empty()) continue;
    part->key = {};
    file_with_modules();
  }
}

const AddressIndex::Ids* AddressIndex::find(const std::string& address) const {
  const auto found = ids_.find(address);
  return found == ids_.end() ? nullptr : &found->second;
}

const AddressIndex::Ids* AddressIndex::find(const Reference& reference) const {
  const Ids* likely = reference.likely_instance.empty() ? nullptr : find(reference.likely_instance);
  return likely != nullptr ? likely : find(reference.address);
}

}  // namespace drifttool
