#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "drifttool/value/value.hpp"

namespace drifttool {

enum class Action : std::uint8_t {
  NoOp,
  Create,
  Read,
  Update,
  Delete,
  DeleteThenCreate,
  CreateThenDelete,
  Forget,
  /// Replaces without destroying.
  CreateAndForget,
  Invoke,
};

constexpr bool replaces(Action action) {
  return action == Action::DeleteThenCreate || action == Action::CreateThenDelete;
}
constexpr bool destroys(Action action) {
  return replaces(action) || action == Action::Delete;
}

/// An entry of resource_changes, resource_drift or output_changes that does something.
struct Change {
  /// `output.NAME` for an output.
  std::string_view address;
  std::string_view previous_address;
  /// Empty for an output.
  std::string_view type;
  std::string_view deposed;
  std::string_view reason;
  /// Why Terraform put this change off to a later plan, if it did.
  std::string_view deferred;
  Action action = Action::NoOp;
  bool is_data = false;
  bool importing = false;
  /// Unknown and sensitive marks are already on the values.
  Value before;
  Value after;
  Value replace_paths;
};

/// An object that exists now, as unparsed slices of the input.
struct StoredResource {
  std::string_view address;
  std::string_view type;
  std::string_view values;
  std::string_view sensitive_values;
  std::string_view depends_on;
  bool is_data = false;
  bool tainted = false;
};

struct FailedCheck {
  std::string_view address;
  std::string_view message;
};

class SliceParser;

/// One plan. It refers to the input's bytes, which must outlive it. Not for use by two threads at once.
class Plan {
 public:
  Plan();
  Plan(Plan&& other) noexcept;
  Plan& operator=(Plan&&) = delete;
  ~Plan();

  std::vector<Change> changes;
  std::vector<Change> drift;
  std::vector<Change> outputs;
  /// The no-op entries of resource_changes.
  std::vector<StoredResource> unchanged;
  std::vector<StoredResource> prior_state;
  std::vector<FailedCheck> failed_checks;
  /// Values that are marked sensitive, apart from those in `unchanged`, `prior_state` and variables.
  std::vector<std::string_view> marked;
  std::string_view configuration;
  std::string_view variables;
  /// Before 0.15.3, a replacement does not say what forces it.
  bool predates_replace_paths = false;
  bool complete = true;

  /// Parses a slice of the input; an empty one is absent. Throws InputError where it is damaged.
  Value parse(std::string_view slice) const;
  Arena& arena() const { return *arena_; }

 private:
  friend Plan read_plan(std::string_view text, std::size_t offset);
  std::unique_ptr<Arena> arena_;
  std::unique_ptr<SliceParser> parser_;
};

}  // namespace drifttool
