#pragma once

#include "drifttool/plan/plan.hpp"
#include "scan.hpp"

namespace drifttool {

/// Each scans one top-level section into the plan, and throws SyntaxError where its shape is wrong.
void read_resource_changes(json::value section, Plan& plan);
void read_resource_drift(json::value section, Plan& plan);
void read_deferred_changes(json::value section, Plan& plan);
void read_output_changes(json::value section, Plan& plan);
void read_action_invocations(json::value section, Plan& plan);
void read_prior_state(json::value section, Plan& plan);
void read_checks(json::value section, Plan& plan);

}  // namespace drifttool
