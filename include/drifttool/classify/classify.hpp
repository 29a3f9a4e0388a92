#pragma once

#include "drifttool/classify/report.hpp"
#include "drifttool/classify/settings.hpp"
#include "drifttool/plan/plan.hpp"
#include "drifttool/rules/rule_set.hpp"

namespace drifttool {

/// Verdicts, hazards, causes, waivers and the gate for one plan. Throws InputError where the plan is damaged.
PlanReport classify(const Plan& plan, const RuleSet& rules, const Settings& settings);

}  // namespace drifttool
