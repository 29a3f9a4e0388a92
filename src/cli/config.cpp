#include "config.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <filesystem>

#include "drifttool/classify/report.hpp"
#include "drifttool/support/error.hpp"
#include "drifttool/support/files.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

namespace fs = std::filesystem;

std::vector<std::string_view> section_keys(std::initializer_list<std::string_view> more) {
  std::vector<std::string_view> keys{"fail_on", "severities", "rule_files", "rules", "resources", "disable", "waivers"};
  keys.insert(keys.end(), more);
  return keys;
}

std::string parse_date(const Node& node) {
  static const Pattern form(R"((\d{4})-(\d\d)-(\d\d))");
  std::string text = node.text();
  const auto parts = form.groups(text);
  const auto number = [&](std::size_t group) { return std::stoi(std::string((*parts)[group])); };
  if (!parts || !(std::chrono::year(number(1)) / number(2) / number(3)).ok()) {
    node.fail(fmt::format("'{}' is not a date; write it as YYYY-MM-DD", text));
  }
  return text;
}

void parse_waiver(const Node& node, Waiver& waiver) {
  node.allow_keys({"address", "reason", "expires", "unit", "hazard", "attribute", "fingerprint"});
  // An empty narrowing would silently widen the waiver.
  for (const Node& member : node.members()) node.required(member.name());
  waiver.origin = node.location();
  waiver.address = node.required("address").text();
  waiver.reason = trim(node.required("reason").text());
  if (waiver.reason.empty()) node.fail("'reason' is blank; say why this is safe");
  if (node["unit"]) waiver.units.push_back(node["unit"].texts());
  waiver.hazards = node["hazard"].texts();
  waiver.attributes = PathPattern::parse_list(node["attribute"]);
  waiver.fingerprint = lower_case(node["fingerprint"].text());
  if (node["fingerprint"] && !is_fingerprint(waiver.fingerprint)) {
    node["fingerprint"].fail("a fingerprint is 16 hex digits; copy it from the report");
  }
  if (node["expires"]) waiver.expires = parse_date(node["expires"]);
}

void parse_section(const Node& node, const fs::path& folder, Arena& arena, ConfigSection& section) {
  if (const Node levels = node["fail_on"]) {
    section.fail_on.emplace();
    for (const Node& level : node.required("fail_on").list()) {
      for (const std::string_view word : split(level.value().text(), ",")) {
        section.fail_on->add(FailOn::words()[level.with_text(trim(word)).choice(FailOn::words())]);
      }
    }
  }
  section.severity_keys = node["severities"].members();
  for (const Node& hazard : section.severity_keys) section.severities.emplace(hazard.name(), parse_severity(hazard));
  for (const Node& path : node["rule_files"].list()) {
    const fs::path file = (folder / path.text()).lexically_normal();
    if (!fs::exists(file))
      path.fail(fmt::format("'{}' does not exist; paths start at this file's folder", path.text()));
    section.declarations.add_path(file.string(), arena);
  }
  section.declarations.add(node);
  section.declarations.check_ids();
  section.disabled = node["disable"].list();
  for (const Node& waiver : node["waivers"].list()) {
    parse_waiver(waiver, section.waivers.emplace_back());
    if (!section.units.empty()) section.waivers.back().units.push_back(section.units);
  }
}

Permissions parse_permissions(const Node& node) {
  node.allow_keys({"rules", "waivers", "waivers_need"});
  Permissions permissions{node["rules"].flag(), node["waivers"].texts()};
  for (const Node& need : node["waivers_need"].list()) {
    (need.choice({"expires", "fingerprint"}) == 0 ? permissions.waivers_need_expiry
                                                  : permissions.waivers_need_fingerprint) = true;
  }
  return permissions;
}

}  // namespace

bool ConfigSection::applies_to(std::string_view unit) const {
  return units.empty() || unit_matches(units, unit);
}

bool is_fingerprint(std::string_view text) {
  return text.size() == kFingerprintLength && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

ConfigFile load_config(const std::string& path, bool is_policy, Arena& arena) {
  const Node root = Node::parse(arena.copy(path), read_text_file(path), arena);
  check_format_version(root);
  if (!is_policy && root["permit"]) root["permit"].fail("'permit' belongs in a policy; name that file with --policy");
  root.allow_keys(section_keys({"version", "units", "permit"}));
  ConfigFile file{path, {}, parse_permissions(root["permit"])};
  const fs::path folder = fs::path(path).parent_path();
  parse_section(root, folder, arena, file.sections.emplace_back());
  for (const Node& unit : root["units"].list()) {
    unit.allow_keys(section_keys({"match"}));
    ConfigSection& section = file.sections.emplace_back();
    section.units = unit.required("match").texts();
    parse_section(unit, folder, arena, section);
  }
  return file;
}

std::string find_config() {
  const fs::path start = fs::current_path();
  const std::string repository = repository_root(".");
  for (fs::path folder = start;; folder = folder.parent_path()) {
    const fs::path yaml = (folder / ".drifttool.yaml").lexically_relative(start);
    const fs::path yml = fs::path(yaml).replace_extension(".yml");
    if (fs::exists(yaml) && fs::exists(yml))
      throw InputError(fmt::format("both {} and {} exist; keep one", yaml.string(), yml.string()));
    if (fs::exists(yaml) || fs::exists(yml)) return (fs::exists(yaml) ? yaml : yml).string();
    if (repository.empty() || folder == repository || !folder.has_relative_path()) return "";
  }
}

}  // namespace drifttool
