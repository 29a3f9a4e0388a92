#include <fmt/format.h>

#include <array>
#include <optional>
#include <span>

#include "drifttool/plan/marks.hpp"
#include "drifttool/support/text.hpp"
#include "drifttool/value/decode.hpp"
#include "sections.hpp"

namespace drifttool {
namespace {

// An entry as scanned. Its values stay slices until it is known to do something.
struct RawEntry {
  Change change;
  std::string actions;
  std::string_view module, name, index;
  std::string_view before, after, after_unknown, before_sensitive, after_sensitive, replace_paths;
};

bool is_present(json::value value) {
  return slice_of(value) != "null";
}

void scan_change(json::value change, RawEntry& raw) {
  for (json::field field : change.get_object()) {
    const json::raw_json_string key = field.key();
    const json::value value = field.value();
    if (key == "actions") {
      for (json::value action : field.value().get_array()) {
        raw.actions.append(raw.actions.empty() ? "" : ",").append(std::string_view(action.get_string()));
      }
    } else if (key == "before") {
      raw.before = slice_of(value);
    } else if (key == "after") {
      raw.after = slice_of(value);
    } else if (key == "after_unknown") {
      raw.after_unknown = slice_of(value);
    } else if (key == "before_sensitive") {
      raw.before_sensitive = slice_of(value);
    } else if (key == "after_sensitive") {
      raw.after_sensitive = slice_of(value);
    } else if (key == "replace_paths") {
      raw.replace_paths = slice_of(value);
    } else if (key == "importing") {
      raw.change.importing = is_present(value);
    }
  }
}

// Drift entries up to Terraform 1.0.0 have only the parts.
std::string_view assembled_address(const RawEntry& raw, const Plan& plan) {
  if (raw.name.empty()) throw SyntaxError("an entry has no address");
  std::string address = fmt::format("{}{}{}{}.{}", plan.parse(raw.module).text(), raw.module.empty() ? "" : ".",
                                    raw.change.is_data ? "data." : "", raw.change.type, plan.parse(raw.name).text());
  if (const Value index = plan.parse(raw.index); index.is_scalar()) address += "[" + encode_json(index) + "]";
  return plan.arena().copy(address);
}

RawEntry scan_entry(json::value entry, const Plan& plan) {
  RawEntry raw;
  Change& change = raw.change;
  for (json::field field : entry.get_object()) {
    const json::raw_json_string key = field.key();
    const json::value value = field.value();
    if (key == "address") {
      change.address = text_of(value, plan);
    } else if (key == "type") {
      change.type = text_of(value, plan);
    } else if (key == "mode") {
      change.is_data = slice_of(value) == "\"data\"";
    } else if (key == "change") {
      scan_change(value, raw);
    } else if (key == "name") {
      raw.name = slice_of(value);
    } else if (key == "module_address") {
      raw.module = slice_of(value);
    } else if (key == "index") {
      raw.index = slice_of(value);
    } else if (key == "action_reason") {
      change.reason = text_of(value, plan);
    } else if (key == "previous_address") {
      change.previous_address = text_of(value, plan);
    } else if (key == "deposed") {
      // Pre-release 0.12 wrote a meaningless boolean here.
      if (const Value id = plan.parse(slice_of(value)); id.is(Kind::String)) change.deposed = id.text();
    }
  }
  if (change.type.empty()) throw SyntaxError("an entry has no type");
  if (change.address.empty()) change.address = assembled_address(raw, plan);
  if (change.previous_address == change.address) change.previous_address = {};
  return raw;
}

Action action_of(std::string_view actions) {
  // Opening an ephemeral resource leaves nothing behind.
  constexpr std::array<std::pair<std::string_view, Action>, 11> kActions{{
      {"no-op", Action::NoOp},
      {"open", Action::NoOp},
      {"create", Action::Create},
      {"read", Action::Read},
      {"update", Action::Update},
      {"delete", Action::Delete},
      {"delete,create", Action::DeleteThenCreate},
      {"create,delete", Action::CreateThenDelete},
      {"forget", Action::Forget},
      {"create,forget", Action::CreateAndForget},
      {"forget,create", Action::CreateAndForget},
  }};
  for (const auto& [name, action] : kActions) {
    if (name == actions) return action;
  }
  throw SyntaxError(actions.empty() ? "an entry has no actions"
                                    : "an entry has an action that neither Terraform nor OpenTofu is known to write "
                                      "(if yours does, upgrade drifttool)");
}

Change parsed(const RawEntry& raw, Plan& plan) {
  Change change = raw.change;
  change.action = action_of(raw.actions);
  const Value before = plan.parse(raw.before);
  const Value after = plan.parse(raw.after);
  const Value before_mask = parse_mask(plan, raw.before_sensitive);
  const Value after_mask = parse_mask(plan, raw.after_sensitive);
  // A value that is marked on one side is a secret on the other too.
  for (const Value* side : {&before, &after}) {
    collect_marked(*side, before_mask, plan.marked);
    collect_marked(*side, after_mask, plan.marked);
  }
  change.before = with_sensitive_marks(before, before_mask, plan.arena());
  change.after = with_sensitive_marks(with_unknowns(after, parse_mask(plan, raw.after_unknown), plan.arena()),
                                      after_mask, plan.arena());
  change.replace_paths = plan.parse(raw.replace_paths);
  return change;
}

}  // namespace

void read_resource_changes(json::value section, Plan& plan) {
  for (json::value entry : section.get_array()) {
    const RawEntry raw = scan_entry(entry, plan);
    const Change& change = raw.change;
    // A check block's data source is read on every apply.
    const bool idle = action_of(raw.actions) == Action::NoOp || change.reason == "read_because_check_nested";
    if (!idle || change.importing || !change.previous_address.empty()) {
      plan.changes.push_back(parsed(raw, plan));
      continue;
    }
    plan.unchanged.push_back({change.address, change.type, raw.before, raw.before_sensitive, {}, change.is_data});
    if (raw.after_sensitive != raw.before_sensitive && marks_anything(raw.after_sensitive)) {
      collect_marked(plan.parse(raw.after), plan.parse(raw.after_sensitive), plan.marked);
    }
  }
}

void read_resource_drift(json::value section, Plan& plan) {
  for (json::value entry : section.get_array()) {
    const RawEntry raw = scan_entry(entry, plan);
    const Change change = parsed(raw, plan);
    if (change.action == Action::NoOp) {
      // A refresh-only plan lists a move here, though nothing happened outside Terraform.
      if (!change.previous_address.empty()) plan.changes.push_back(change);
      continue;
    }
    // Up to 1.0.0, whose entries lack after_unknown, unchanged resources are listed as updates.
    if (raw.after_unknown.empty() && identical(change.before, change.after)) continue;
    plan.drift.push_back(change);
  }
}

void read_deferred_changes(json::value section, Plan& plan) {
  for (json::value entry : section.get_array()) {
    std::optional<Change> change;
    std::string_view reason;
    for (json::field field : entry.get_object()) {
      const json::raw_json_string key = field.key();
      if (key == "reason") reason = text_of(field.value(), plan);
      if (key == "resource_change") change = parsed(scan_entry(field.value(), plan), plan);
    }
    if (!change) throw SyntaxError("a deferred change has no resource_change");
    change->deferred = reason.empty() ? "unknown" : reason;
    plan.changes.push_back(*change);
    plan.complete = false;
  }
}

void read_output_changes(json::value section, Plan& plan) {
  for (json::field field : section.get_object()) {
    RawEntry raw;
    raw.change.address = plan.arena().copy(fmt::format("output.{}", std::string_view(field.unescaped_key())));
    scan_change(field.value(), raw);
    if (action_of(raw.actions) == Action::NoOp && !marks_anything(raw.after_sensitive) &&
        !marks_anything(raw.before_sensitive)) {
      continue;
    }
    if (const Change change = parsed(raw, plan); change.action != Action::NoOp) plan.outputs.push_back(change);
  }
}

void read_action_invocations(json::value section, Plan& plan) {
  for (const Value& item : plan.parse(slice_of(section)).items()) {
    const Value& deferred = item["action_invocation"];
    const Value& invocation = deferred.is_missing() ? item : deferred;
    Change change;
    change.action = Action::Invoke;
    change.address = invocation["address"].text();
    change.type = invocation["type"].text();
    change.deferred = item["reason"].text();
    if (change.address.empty()) throw SyntaxError("an action invocation has no address");
    collect_marked(invocation["config_values"], invocation["config_sensitive"], plan.marked);
    plan.changes.push_back(change);
  }
}

void read_checks(json::value section, Plan& plan) {
  const auto failed = [](const Value& check) {
    return check["status"].text() == "fail" || check["status"].text() == "error";
  };
  const std::string_view slice = slice_of(section);
  if (!contains(slice, "\"fail\"") && !contains(slice, "\"error\"")) return;
  for (const Value& check : plan.parse(slice).items()) {
    const std::size_t known = plan.failed_checks.size();
    for (const Value& instance : check["instances"].items()) {
      for (const Value& problem : instance["problems"].items()) {
        plan.failed_checks.push_back({instance["address"]["to_display"].text(), problem["message"].text()});
      }
    }
    if (failed(check) && plan.failed_checks.size() == known) {
      plan.failed_checks.push_back({check["address"]["to_display"].text(), ""});
    }
  }
}

}  // namespace drifttool
