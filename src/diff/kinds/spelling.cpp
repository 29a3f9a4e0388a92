#include "../kinds.hpp"
#include "drifttool/diff/scalar.hpp"

namespace drifttool {

bool same_value(const Value& a, const Value& b, const Rules& rules) {
  return identical(a, b) || (a.is_scalar() && b.is_scalar() && normalise(a, rules) == normalise(b, rules));
}

const Rule* explain_spelling(Walk& walk, const Site& site, const Rules& rules) {
  if (rules.empty() || !site.before.is_scalar() || !site.after.is_scalar()) return nullptr;
  Rules used;
  if (normalise(site.before, rules, &used) != normalise(site.after, rules, &used)) return nullptr;
  for (const Rule* rule : used) walk.note_used(rule);
  // Several may have touched the values; name one that is enough by itself.
  for (const Rule* rule : used) {
    if (same_value(site.before, site.after, {rule})) return rule;
  }
  return used.front();
}

}  // namespace drifttool
