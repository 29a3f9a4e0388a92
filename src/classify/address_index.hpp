#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "drifttool/plan/configuration.hpp"

namespace drifttool {

/// Files things under a resource's address and under each vaguer address that a reference may have for it:
/// with its last instance keys left out, and those of the modules that hold it.
class AddressIndex {
 public:
  using Ids = std::vector<std::size_t>;

  void add(std::string_view address, std::size_t id);
  /// Null if there is none. The same address always yields the same list.
  const Ids* find(const std::string& address) const;
  const Ids* find(const Reference& reference) const;
  bool empty() const { return ids_.empty(); }

 private:
  std::unordered_map<std::string, Ids> ids_;
};

}  // namespace drifttool
