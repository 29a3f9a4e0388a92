#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>

#include "drifttool/classify/settings.hpp"
#include "drifttool/rules/declarations.hpp"

namespace drifttool {

/// The settings of a file's top level, or of one item of its `units`.
struct ConfigSection {
  /// Globs of units; none for the top level.
  std::vector<std::string> units;
  std::optional<FailOn> fail_on;
  std::map<std::string, Severity> severities;
  std::vector<Node> severity_keys;
  Declarations declarations;
  std::vector<Node> disabled;
  std::deque<Waiver> waivers;

  bool applies_to(std::string_view unit) const;
};

/// What a policy leaves to a repository. By default, nothing.
struct Permissions {
  bool rules = false;
  std::vector<std::string> waivable;
  bool waivers_need_expiry = false;
  bool waivers_need_fingerprint = false;
};

/// A .drifttool.yaml or a policy.
struct ConfigFile {
  std::string path;
  std::deque<ConfigSection> sections;
  Permissions permissions;
};

/// Throws InputError at any mistake. The arena must outlive the result.
ConfigFile load_config(const std::string& path, bool is_policy, Arena& arena);

/// The nearest .drifttool.yaml from the working directory up to the repository's root, or an empty string.
std::string find_config();

bool is_fingerprint(std::string_view text);

}  // namespace drifttool
