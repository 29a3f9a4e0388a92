#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "drifttool/plan/plan.hpp"

namespace drifttool {

/// A resource or data source that exists now.
struct Resource {
  std::string_view address;
  std::string_view type;
  Value values;
  /// What this plan does to it, if anything.
  const Change* change = nullptr;
  bool is_data = false;

  bool survives() const { return change == nullptr || !destroys(change->action); }
};

/// Looks up what exists now, parsing and indexing only what is asked for.
class Inventory {
 public:
  using Resources = std::span<const Resource* const>;

  explicit Inventory(const Plan& plan) : plan_(plan) {}

  /// Every type that has a resource, sorted.
  std::vector<std::string_view> types();
  Resources of_types(const std::string& type_glob);
  /// Those that hold this text at a path, or anywhere if the path is empty. Letter case is ignored in a text with
  /// a slash, because ids that are paths come back in any case.
  Resources holding(const std::string& type_glob, std::span<const std::string> path, std::string_view text);

  /// The entry of prior_state at an address, if any.
  const StoredResource* stored(std::string_view address);
  const Change* drift_of(std::string_view address);
  /// The planned change of the live object at an address, if any.
  const Change* change_of(std::string_view address);

 private:
  struct Members {
    std::vector<const Change*> changed;
    std::vector<const StoredResource*> stored;
    std::optional<std::deque<Resource>> parsed;
  };
  using TextIndex = std::unordered_map<std::string, std::vector<const Resource*>>;

  std::map<std::string_view, Members>& by_type();
  const std::deque<Resource>& parse(Members& members);

  const Plan& plan_;
  std::optional<std::map<std::string_view, Members>> by_type_;
  std::unordered_map<std::string, std::vector<const Resource*>> by_glob_;
  std::unordered_map<std::string, TextIndex> by_text_;
  std::unordered_map<std::string_view, const StoredResource*> stored_;
  std::unordered_map<std::string_view, const Change*> drift_;
  std::unordered_map<std::string_view, const Change*> changes_;
};

}  // namespace drifttool
