#include <fmt/format.h>

#include <span>

#include "drifttool/plan/marks.hpp"
#include "drifttool/support/limits.hpp"
#include "drifttool/value/decode.hpp"
#include "sections.hpp"

namespace drifttool {
namespace {

void scan_stored_resource(json::value resource, Plan& plan) {
  StoredResource stored;
  std::string_view index;
  for (json::field field : resource.get_object()) {
    const json::raw_json_string key = field.key();
    const json::value value = field.value();
    if (key == "address") {
      stored.address = text_of(value, plan);
    } else if (key == "type") {
      stored.type = text_of(value, plan);
    } else if (key == "mode") {
      stored.is_data = slice_of(value) == "\"data\"";
    } else if (key == "values") {
      stored.values = slice_of(value);
    } else if (key == "sensitive_values") {
      stored.sensitive_values = slice_of(value);
    } else if (key == "depends_on") {
      stored.depends_on = slice_of(value);
    } else if (key == "tainted") {
      stored.tainted = slice_of(value) == "true";
    } else if (key == "index") {
      index = slice_of(value);
    }
  }
  // Terraform 0.12 leaves the instance key, and the module, out of the state's addresses.
  if (!index.empty() && index != "null" && !stored.address.ends_with(']')) {
    stored.address = plan.arena().copy(fmt::format("{}[{}]", stored.address, encode_json(plan.parse(index))));
  }
  plan.prior_state.push_back(stored);
}

void scan_stored_module(json::value module, Plan& plan, std::size_t depth) {
  if (depth > kMaxNesting) throw SyntaxError("modules are nested deeper than the limit");
  const std::size_t first = plan.prior_state.size();
  std::string_view address;
  for (json::field field : module.get_object()) {
    const json::raw_json_string key = field.key();
    if (key == "address") {
      address = text_of(field.value(), plan);
      continue;
    }
    if (field.value().type() != json::json_type::array) continue;
    if (key == "resources") {
      for (json::value resource : field.value().get_array()) scan_stored_resource(resource, plan);
    } else if (key == "child_modules") {
      for (json::value child : field.value().get_array()) scan_stored_module(child, plan, depth + 1);
    }
  }
  if (address.empty()) return;
  for (StoredResource& stored : std::span(plan.prior_state).subspan(first)) {
    if (stored.address.starts_with("module.")) continue;
    stored.address = plan.arena().copy(fmt::format("{}.{}", address, stored.address));
  }
}

}  // namespace

void read_prior_state(json::value section, Plan& plan) {
  for (json::field state : section.get_object()) {
    if (state.key() != "values" || state.value().type() != json::json_type::object) continue;
    for (json::field field : state.value().get_object()) {
      const json::raw_json_string key = field.key();
      if (key == "root_module") scan_stored_module(field.value(), plan, 0);
      if (key != "outputs") continue;
      for (const Value& output : plan.parse(slice_of(field.value())).items()) {
        collect_marked(output["value"], output["sensitive"], plan.marked);
      }
    }
  }
}

}  // namespace drifttool
