#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "drifttool/rules/rule_set.hpp"

namespace drifttool {

/// The rules whose paths can still match at one place in a resource. Steps are remembered, so the thousandth
/// resource of a type costs no matching. Not for use by two threads at once.
class Scope {
 public:
  explicit Scope(const Rules& rules);

  /// The rules whose path ends here, sorted by id.
  const Rules& rules() const { return rules_; }
  /// Whether any path ends here or beneath.
  bool is_live() const { return !cursors_.empty(); }

  Scope& child(std::string_view key);
  /// The scope inside a map or document at this place, which a `**` from outside does not enter.
  Scope& enclosed();
  /// Adds a dialect's rules, whose paths start here.
  Scope& with_dialect(const std::string& name, const Rules& rules);

 private:
  struct Cursor {
    const Rule* rule;
    const PathPattern* pattern;
    std::uint32_t position;
    /// The last key was taken by a `**`, not named.
    bool carried;

    auto tied() const { return std::tie(pattern, position, carried); }
    bool operator<(const Cursor& other) const { return tied() < other.tied(); }
    bool operator==(const Cursor& other) const { return tied() == other.tied(); }
  };

  explicit Scope(std::vector<Cursor> cursors);
  static std::vector<Cursor> with_starts(std::vector<Cursor> cursors, const Rules& rules);

  std::vector<Cursor> cursors_;
  Rules rules_;
  std::map<std::string, std::unique_ptr<Scope>, std::less<>> children_;
  std::map<std::string, std::unique_ptr<Scope>> dialects_;
  std::unique_ptr<Scope> enclosed_;
};

}  // namespace drifttool
