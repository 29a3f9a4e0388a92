#pragma once

#include <map>

#include "address_index.hpp"
#include "analysis.hpp"

namespace drifttool {

/// The old and new values of spurious drift, and which attributes refer to them.
class Flows {
 public:
  /// The analysis must have compared its drift.
  explicit Flows(Analysis& analysis);

  bool empty() const { return flows_.empty(); }
  std::vector<Flow> into(const Change& change, PathView path);

 private:
  void add_referred(std::string_view address, PathView path, std::size_t hops, std::vector<Flow>& found);
  void add(const AddressIndex::Ids* ids, std::string_view attribute, std::vector<Flow>& found) const;

  struct Source {
    Flow flow;
    std::string_view attribute;
  };
  Analysis& analysis_;
  std::vector<Source> flows_;
  AddressIndex by_address_;
  std::size_t traces_left_ = 0;
};

}  // namespace drifttool
