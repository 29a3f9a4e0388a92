#include "../kinds.hpp"

namespace drifttool {

bool is_disabled_against_none(const Site& site, const Rule& rule) {
  const auto stands_alone = [](const Value& block, const Value& other) {
    // A list's elements are judged one by one, and `{}` is a block unless the other side has one too.
    return other.is_missing() && !block.is_missing() && !block.is(Kind::Array);
  };
  if (stands_alone(site.before, site.after)) return all_hold(rule.disabled, {&site.before, site.holder_before});
  return stands_alone(site.after, site.before) && all_hold(rule.disabled, {&site.after, site.holder_after});
}

}  // namespace drifttool
