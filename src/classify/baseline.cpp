#include "drifttool/classify/baseline.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "drifttool/support/error.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {

Baselines::Baselines(const std::string& name, std::string_view text) {
  Arena arena;
  const Value report = decode_json(text, arena).value_or(Value());
  if (report["format_version"].text() != "1" || !report["plans"].is(Kind::Array)) {
    throw InputError(name + ": not a drifttool JSON report; write the baseline with `drifttool check --format json`");
  }
  for (const Value& plan : report["plans"].items()) {
    Baseline& baseline = units_[std::string(plan["unit"].text())];
    for (const Value& entry : plan["drift"].items()) {
      if (entry["verdict"].text() != "real") continue;
      std::set<std::string>& fingerprints = baseline[std::string(entry["address"].text())];
      fingerprints.emplace(entry["fingerprint"].text());
      for (const Value& diff : entry["diffs"].items()) fingerprints.emplace(diff["fingerprint"].text());
      fingerprints.erase("");
    }
  }
}

const Baseline& Baselines::of_unit(const std::string& unit, bool only_input) const {
  static const Baseline none;
  const auto found = only_input && units_.size() == 1 ? units_.begin() : units_.find(unit);
  return found == units_.end() ? none : found->second;
}

void Baselines::list_resolved(Report& report, bool only_input) const {
  std::map<std::string, std::vector<PlanReport*>> by_unit;
  for (PlanReport& plan : report.plans) by_unit[plan.unit].push_back(&plan);
  for (const auto& [unit, plans] : by_unit) {
    if (std::ranges::any_of(plans, [](const PlanReport* plan) { return !plan->error.empty() || !plan->complete; }))
      continue;
    std::set<std::string_view> drifting;
    for (const PlanReport* plan : plans) {
      for (const Entry& entry : plan->drift) {
        if (entry.verdict != Verdict::Spurious) drifting.insert(entry.address);
      }
    }
    for (const auto& [address, fingerprints] : of_unit(unit, only_input)) {
      if (!drifting.contains(address)) plans[0]->resolved.push_back(address);
    }
  }
}

}  // namespace drifttool
