#pragma once

#include <deque>
#include <string>
#include <vector>

#include "drifttool/rules/facts.hpp"
#include "drifttool/rules/rule.hpp"

namespace drifttool {

/// Rules and resource facts as files declare them. They refer to the arena that they were parsed into.
struct Declarations {
  std::deque<Rule> rules;
  std::deque<TypeFacts> facts;

  /// Takes the `rules` and `resources` of a map.
  void add(const Node& map);
  void add_file(std::string_view name, std::string_view text, Arena& arena);
  /// A rule file, or every .yaml and .yml file beneath a folder.
  void add_path(const std::string& path, Arena& arena);

  /// Throws InputError where two rules share an id.
  void check_ids() const;
};

/// The rule files at a path: itself, or those beneath it. Throws InputError for a folder without any.
std::vector<std::string> rule_files_at(const std::string& path);

}  // namespace drifttool
