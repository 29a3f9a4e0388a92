#include "drifttool/report/formats.hpp"
#include "json_text.hpp"
#include "wording.hpp"

namespace drifttool {
namespace {

void set_if_any(Json& object, const char* key, const std::string& text) {
  if (!text.empty()) object[key] = text;
}

void set_if_true(Json& object, const char* key, bool flag) {
  if (flag) object[key] = true;
}

Json json_of_diff(const DiffLine& line) {
  Json json;
  json["path"] = line.path;
  json["verdict"] = name_of(line.verdict);
  json["rule"] = line.rule.empty() ? Json() : Json(line.rule);
  set_if_any(json, "before", line.before);
  set_if_any(json, "after", line.after);
  set_if_any(json, "why", line.why);
  set_if_any(json, "hint", line.hint.empty() ? "" : line.hint + "\n" + line.hint_rule);
  set_if_any(json, "fingerprint", line.fingerprint);
  set_if_true(json, "forces_replacement", line.forces_replacement);
  set_if_true(json, "sensitive", line.sensitive);
  set_if_true(json, "unverified", line.unverified);
  set_if_true(json, "waived", line.waived);
  return json;
}

Json json_of_entry(const Entry& entry) {
  Json json;
  json["address"] = entry.address;
  json["action"] = entry.action;
  json["verdict"] = name_of(entry.verdict);
  Json& diffs = json["diffs"] = Json::array();
  for (const DiffLine& line : entry.diffs) diffs.push_back(json_of_diff(line));
  Json& hazards = json["hazards"] = Json::array();
  for (const Hazard& hazard : entry.hazards) {
    hazards.push_back({{"id", hazard.id},
                       {"severity", hazard.is_error ? "error" : "warning"},
                       {"message", hazard.message},
                       {"fix", hazard.fix}});
    set_if_true(hazards.back(), "waived", hazard.waived);
  }
  json["caused_by"] = entry.caused_by;
  if (!entry.via.empty()) json["via"] = entry.via;
  for (const Advice& advice : entry.advice)
    json["advice"].push_back({{"message", advice.message}, {"fix", advice.fix}});
  json["summary"] = entry.summary;
  json["fingerprint"] = entry.fingerprint;
  json["fails_gate"] = entry.gate != ExitCode::Passed;
  set_if_any(json, "type", entry.type);
  set_if_any(json, "deposed", entry.deposed);
  set_if_any(json, "previous_address", entry.previous_address);
  set_if_any(json, "outcome", entry.outcome);
  set_if_any(json, "waiver", entry.waiver);
  set_if_true(json, "waived", entry.waived);
  set_if_true(json, "in_baseline", entry.in_baseline);
  if (entry.location && entry.location->exact)
    json["location"] = {{"file", entry.location->file}, {"line", entry.location->line}};
  return json;
}

Json json_of_counts(const Counts& counts) {
  return {{"dangerous_replace", counts.dangerous_replace},
          {"real", counts.real},
          {"spurious", counts.spurious},
          {"real_drift", counts.real_drift},
          {"spurious_drift", counts.spurious_drift},
          {"errors", counts.errors},
          {"warnings", counts.warnings},
          {"waived", counts.waived}};
}

void append_plan(std::string& out, const PlanReport& plan) {
  Json head{{"source", plan.source},    {"unit", plan.unit},         {"exit_code", static_cast<int>(plan.exit_code)},
            {"fail_on", plan.fail_on},  {"complete", plan.complete}, {"notes", plan.notes},
            {"resolved", plan.resolved}};
  set_if_any(head, "error", plan.error);
  append_array(out += opened(head) + "\n\"changes\":", plan.changes, json_of_entry);
  append_array(out += ",\n\"drift\":", plan.drift, json_of_entry);
  append_array(out += ",\n\"outputs\":", plan.outputs, json_of_entry);
  out += '}';
}

}  // namespace

std::string format_json(const Report& report, const Presentation& /*presentation*/) {
  const ExitCode code = report.exit_code();
  std::string out = opened({{"format_version", "1"},
                            {"gate", gate_word(code)},
                            {"exit_code", static_cast<int>(code)},
                            {"counts", json_of_counts(Counts::of(report))},
                            {"errors", report.errors},
                            {"notes", report.notes}});
  out += "\n\"plans\":[";
  for (const PlanReport& plan : report.plans) append_plan(out += out.back() == '[' ? "\n" : ",\n", plan);
  return out += "]}\n";
}

}  // namespace drifttool
