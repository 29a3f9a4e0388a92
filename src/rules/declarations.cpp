#include "drifttool/rules/declarations.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <unordered_map>

#include "drifttool/support/error.hpp"
#include "drifttool/support/files.hpp"

namespace drifttool {

void Declarations::add(const Node& map) {
  for (const Node& member : map["resources"].members()) facts.push_back(parse_facts(member));
  for (const Node& rule : map["rules"].list()) rules.push_back(parse_rule(rule));
}

void Declarations::add_file(std::string_view name, std::string_view text, Arena& arena) {
  const Node file = Node::parse(arena.copy(name), text, arena);
  if (file.value().is(Kind::Array)) file.fail("a rule file is a map; put this list under `rules:`");
  check_format_version(file);
  file.allow_keys({"version", "resources", "rules"});
  add(file);
}

void Declarations::add_path(const std::string& path, Arena& arena) {
  for (const std::string& file : rule_files_at(path)) add_file(file, read_text_file(file), arena);
}

void Declarations::check_ids() const {
  std::unordered_map<std::string_view, const Rule*> seen;
  for (const Rule& rule : rules) {
    const auto [first, fresh] = seen.emplace(rule.id, &rule);
    if (fresh) continue;
    rule.declaration->fail(
        fmt::format("the id '{}' is already used at {}; rename one", rule.id, first->second->declaration->location()));
  }
}

std::vector<std::string> rule_files_at(const std::string& path) {
  if (!std::filesystem::is_directory(path)) return {path};
  std::vector<std::string> files = files_beneath(path);
  std::erase_if(files, [](const std::string& file) {
    const bool hidden = std::filesystem::path(file).filename().string().starts_with('.');
    return hidden || (!file.ends_with(".yaml") && !file.ends_with(".yml"));
  });
  if (files.empty()) throw InputError(path + ": no .yaml or .yml file in this folder; name a rule file or its folder");
  return files;
}

}  // namespace drifttool
