#include "drifttool/plan/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "drifttool/support/error.hpp"
#include "drifttool/support/pattern.hpp"
#include "drifttool/support/text.hpp"
#include "sections.hpp"
#include "wrong_input.hpp"

namespace drifttool {
namespace {

struct Header {
  KeySet keys;
  std::string format_version;
  std::string terraform_version;
  std::string_view planned_values;
  bool errored = false;
};

void read_section(std::string_view key, json::value value, Plan& plan, Header& header) {
  if (key == "errored") {
    header.errored = value.get_bool();
  } else if (value.type() == json::json_type::null && slice_of(value) == "null") {
    return;
  } else if (key == "format_version") {
    header.format_version = plan.parse(slice_of(value)).text();
  } else if (key == "terraform_version") {
    header.terraform_version = plan.parse(slice_of(value)).text();
  } else if (key == "complete") {
    plan.complete = value.get_bool() && plan.complete;
  } else if (key == "planned_values") {
    header.planned_values = slice_of(value);
  } else if (key == "configuration") {
    plan.configuration = slice_of(value);
  } else if (key == "variables") {
    plan.variables = slice_of(value);
  } else if (key == "resource_changes") {
    read_resource_changes(value, plan);
  } else if (key == "resource_drift") {
    read_resource_drift(value, plan);
  } else if (key == "deferred_changes") {
    read_deferred_changes(value, plan);
  } else if (key == "output_changes") {
    read_output_changes(value, plan);
  } else if (key == "action_invocations" || key == "deferred_action_invocations") {
    read_action_invocations(value, plan);
  } else if (key == "prior_state") {
    read_prior_state(value, plan);
  } else if (key == "checks") {
    read_checks(value, plan);
  }
}

[[noreturn]] void refuse_truncated(std::size_t end) {
  throw InputError(fmt::format(
      "the plan is truncated at byte {}, so the command that wrote it probably failed; run `terraform show -json "
      "tfplan` again",
      end));
}

void scan_sections(std::string_view text, std::size_t offset, Plan& plan, Header& header) {
  if (!text.ends_with('}')) refuse_truncated(offset + text.size());
  json::parser parser;
  json::document document;
  bool started = false;
  const auto position = [&] {
    const char* place = nullptr;
    if (!started) return offset;
    const bool inside = document.current_location().get(place) == simdjson::SUCCESS;
    return offset + (inside ? static_cast<std::size_t>(place - text.data()) : text.size());
  };
  try {
    document = scan(parser, text);
    started = true;
    for (json::field field : document.get_object()) {
      const auto [key, fresh] = header.keys.emplace(std::string_view(field.unescaped_key()));
      if (!fresh) throw SyntaxError("a section is repeated");
      read_section(*key, field.value(), plan, header);
    }
    if (position() != offset + text.size()) throw SyntaxError("more text follows its end");
  } catch (const simdjson::simdjson_error& error) {
    if (error.error() == simdjson::MEMALLOC) throw std::bad_alloc();
    if (error.error() == simdjson::UTF8_ERROR) refuse_damaged("from there on it is not valid UTF-8", offset);
    if (error.error() == simdjson::UNCLOSED_STRING || position() >= offset + text.size()) {
      refuse_truncated(offset + text.size());
    }
    refuse_damaged("it is truncated, not valid JSON, or not shaped like a plan", position());
  } catch (const SyntaxError& error) {
    refuse_damaged(error.what(), position());
  }
}

void check_header(const Header& header, const Plan& plan) {
  if (header.keys.contains("plan_format_version") ||
      (!header.keys.contains("planned_values") && !header.keys.contains("resource_changes"))) {
    refuse_non_plan(header.keys);
  }
  if (!header.format_version.empty() && !header.format_version.starts_with("0.") &&
      !header.format_version.starts_with("1.")) {
    throw InputError("the plan's format_version is not 0.x or 1.x; upgrade drifttool");
  }
  if (header.errored) {
    throw InputError(
        "Terraform failed while planning (errored: true), so changes are missing; fix its error and plan again");
  }
  if (plan.changes.empty() && plan.unchanged.empty() && contains(header.planned_values, "\"managed\"")) {
    throw InputError(
        "the plan lists resources but no resource_changes, so it was trimmed; give the whole output of `terraform show "
        "-json tfplan`");
  }
}

bool predates_replace_paths(const Header& header, const Plan& plan) {
  static const Pattern old_release(R"(0\.(1[2-4]\..*|15\.[0-2](-.*)?))");
  if (std::ranges::any_of(plan.changes, [](const Change& change) { return !change.replace_paths.is_unset(); }))
    return false;
  return header.format_version == "0.1" && old_release.matches(header.terraform_version);
}

}  // namespace

Plan read_plan(std::string_view text, std::size_t offset) {
  if (!text.starts_with('{') || text.starts_with(std::string_view("{\0", 2))) refuse_non_json(text, offset);
  Plan plan;
  plan.parser_->set_origin(text.data(), offset);
  Header header;
  scan_sections(text, offset, plan, header);
  check_header(header, plan);
  plan.predates_replace_paths = predates_replace_paths(header, plan);
  // Sections can come in any order; the report's order must not depend on it.
  std::ranges::stable_sort(plan.changes, {}, [](const Change& change) {
    return std::tuple(change.action == Action::Invoke, !change.deferred.empty());
  });
  std::ranges::sort(plan.outputs, {}, &Change::address);
  return plan;
}

}  // namespace drifttool
