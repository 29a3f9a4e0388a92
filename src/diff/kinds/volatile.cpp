#include <algorithm>

#include "../kinds.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

bool keeps_shape(const Site& site, const Volatile& volatility) {
  std::optional<std::vector<std::string_view>> first;
  for (const Value* side : {&site.before, &site.after}) {
    if (side->is_empty()) continue;
    if (!side->is_scalar()) return false;
    const std::vector<std::string_view> items =
        volatility.separator.empty() ? std::vector{side->text()} : split(side->text(), volatility.separator);
    for (const std::string_view item : items) {
      auto groups = volatility.shape->groups(trim(item));
      if (!groups) return false;
      groups->erase(groups->begin());
      if (!first) first = groups;
      if (groups != first) return false;
    }
  }
  return true;
}

}  // namespace

bool is_volatile(const Walk& walk, const Site& site, const Rule& rule) {
  const Volatile& volatility = *rule.volatility;
  if (walk.context().is_drift) {
    if (site.after.is_empty() && !site.before.is_empty() && !volatility.may_vanish) return false;
    // An endpoint that appears is not another one of the same shape.
    if (volatility.shape && site.before.is_empty() && volatility.planned == Volatile::Planned::Never &&
        !volatility.may_vanish) {
      return false;
    }
  } else if (volatility.planned == Volatile::Planned::Never ||
             (volatility.planned == Volatile::Planned::Removal && !site.after.is_empty())) {
    return false;
  }
  return !volatility.shape || keeps_shape(site, volatility);
}

}  // namespace drifttool
