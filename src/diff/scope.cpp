#include "drifttool/diff/scope.hpp"

#include <algorithm>

#include "drifttool/support/text.hpp"

namespace drifttool {

Scope::Scope(const Rules& rules) : Scope(with_starts({}, rules)) {}

Scope::Scope(std::vector<Cursor> cursors) : cursors_(std::move(cursors)) {
  // NOLINTNEXTLINE(modernize-loop-convert): the loop appends.
  for (std::size_t i = 0; i < cursors_.size(); ++i) {
    Cursor cursor = cursors_[i];
    if (cursor.position == cursor.pattern->keys.size()) {
      rules_.push_back(cursor.rule);
    } else if (cursor.pattern->keys[cursor.position++] == PathPattern::kAnyDepth) {
      cursors_.push_back(cursor);
    }
  }
  std::sort(cursors_.begin(), cursors_.end());
  cursors_.erase(std::unique(cursors_.begin(), cursors_.end()), cursors_.end());
  std::ranges::stable_sort(rules_, {}, &Rule::id);
  rules_.erase(std::unique(rules_.begin(), rules_.end()), rules_.end());
}

std::vector<Scope::Cursor> Scope::with_starts(std::vector<Cursor> cursors, const Rules& rules) {
  for (const Rule* rule : rules) {
    for (const PathPattern& pattern : rule->paths) cursors.push_back({rule, &pattern, 0, false});
  }
  return cursors;
}

Scope& Scope::child(std::string_view key) {
  if (!is_live()) return *this;
  if (const auto known = children_.find(key); known != children_.end()) return *known->second;
  std::vector<Cursor> next;
  for (const Cursor& cursor : cursors_) {
    if (cursor.position == cursor.pattern->keys.size()) continue;
    const std::string& glob = cursor.pattern->keys[cursor.position];
    if (glob == PathPattern::kAnyDepth) {
      next.push_back({cursor.rule, cursor.pattern, cursor.position, true});
    } else if (glob_matches(glob, key)) {
      next.push_back({cursor.rule, cursor.pattern, cursor.position + 1, false});
    }
  }
  return *children_.emplace(key, new Scope(std::move(next))).first->second;
}

Scope& Scope::enclosed() {
  if (!enclosed_) {
    std::vector<Cursor> named = cursors_;
    std::erase_if(named, [](const Cursor& cursor) { return cursor.carried; });
    enclosed_.reset(new Scope(std::move(named)));
  }
  return *enclosed_;
}

Scope& Scope::with_dialect(const std::string& name, const Rules& rules) {
  std::unique_ptr<Scope>& scope = dialects_[name];
  if (!scope) scope.reset(new Scope(with_starts(cursors_, rules)));
  return *scope;
}

}  // namespace drifttool
