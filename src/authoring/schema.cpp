#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "drifttool/authoring/authoring.hpp"
#include "drifttool/support/error.hpp"
#include "drifttool/support/text.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {
namespace {

using KeySpan = std::span<const std::string>;

bool type_has(const Value& type, KeySpan keys);
bool block_has(const Value& block, KeySpan keys);

// Tries each member that the first key names; `**` may name none, or one and go on.
template <typename Has>
bool member_has(const Value& members, KeySpan keys, Has has) {
  const bool any_depth = keys[0] == PathPattern::kAnyDepth;
  if (!contains(keys[0], "*")) return !members[keys[0]].is_missing() && has(members[keys[0]], keys.subspan(1));
  return std::ranges::any_of(members.items(), [&](const Value& member) {
    return glob_matches(keys[0], member.key()) && has(member, any_depth ? keys : keys.subspan(1));
  });
}

// Any key can stand in a map or a dynamic value, and in a string that holds a document. A search with `**` proves
// nothing there, unless the path has named the place.
bool type_has(const Value& type, KeySpan keys) {
  if (keys.empty()) return true;
  const std::string_view kind = type.is_scalar() ? type.text() : type.at(0).text();
  if (kind == "list" || kind == "set") return type_has(type.at(1), keys);
  if (kind == "object") {
    return (keys[0] == PathPattern::kAnyDepth && type_has(type, keys.subspan(1))) ||
           member_has(type.at(1), keys, type_has);
  }
  return kind != "bool" && kind != "number";
}

bool block_has(const Value& block, KeySpan keys) {
  if (keys.empty()) return true;
  const bool searching = keys[0] == PathPattern::kAnyDepth;
  if (searching && block_has(block, keys.subspan(1))) return true;
  const auto attribute_has = [&](const Value& attribute, KeySpan rest) {
    const Value& nested = attribute["nested_type"];
    if (nested.is_missing())
      return (!searching || attribute["type"].at(1).is_container()) && type_has(attribute["type"], rest);
    return block_has(nested, nested["nesting_mode"].text() == "map" && !rest.empty() ? rest.subspan(1) : rest);
  };
  return member_has(block["attributes"], keys, attribute_has) ||
         member_has(block["block_types"], keys,
                    [](const Value& nested, KeySpan rest) { return block_has(nested["block"], rest); });
}

std::string_view provider_of(std::string_view type) {
  return type.substr(0, type.find('_'));
}

class SchemaCheck {
 public:
  explicit SchemaCheck(const Value& schemas) {
    for (const Value& provider : schemas.items()) {
      for (const Value& resource : provider["resource_schemas"].items()) {
        blocks_.emplace(resource.key(), &resource["block"]);
        providers_.insert(provider_of(resource.key()));
      }
    }
  }

  SchemaResults results;

  void check(const Rule& rule) {
    where_ = fmt::format("{}: {}", rule.declaration->location(), rule.id);
    const Blocks blocks = blocks_of(rule.types);
    if (blocks.empty()) return;
    ++results.checked;
    for (const PathPattern& path : rule.paths) require(blocks, path.keys);
    for (const std::string& type : rule.types) {
      const auto block = blocks_.find(type);
      const auto has = [&](const PathPattern& path) { return block_has(*block->second, path.keys); };
      if (block != blocks_.end() && rule.types.size() > 1 && std::ranges::none_of(rule.paths, has))
        fail(type + " has none of the paths");
    }
    for (const Condition& condition : rule.when) {
      const bool found = std::ranges::any_of(rule.paths, [&](const PathPattern& path) {
        const std::size_t dropped =
            condition.path.from_root ? path.keys.size() : std::min(path.keys.size(), condition.path.levels_up + 1);
        Keys keys(path.keys.begin(), path.keys.end() - static_cast<std::ptrdiff_t>(dropped));
        keys.insert(keys.end(), condition.path.keys.begin(), condition.path.keys.end());
        return any_has(blocks, keys);
      });
      if (!found) fail(fmt::format("no type has the sibling '{}'", condition.path_text));
    }
    if (rule.mirror) blocks_of(rule.mirror->types);
    if (rule.hazard && rule.hazard->dependant) blocks_of(rule.hazard->dependant->types);
  }

  void check(const TypeFacts& entry) {
    where_ = fmt::format("{}: {}", entry.declaration.location(), entry.type);
    const Blocks blocks = blocks_of({entry.type});
    if (blocks.empty()) return;
    ++results.checked;
    const Facts& facts = entry.facts;
    for (const Keys& keys : facts.unique) require(blocks, keys);
    for (const Keys& keys : facts.handles) require(blocks, keys);
    for (const Condition& condition : facts.protection) require(blocks, condition.path.keys);
    for (const PathPattern& path : facts.secret) require(blocks, path.keys);
    for (const PathPattern& path : facts.free_form) require(blocks, path.keys);
    if (facts.locks) require(blocks, facts.locks->scope);
    blocks_of(facts.held_by);
  }

 private:
  using Blocks = std::vector<const Value*>;

  void fail(const std::string& what) {
    results.failures.push_back({fmt::format("{}: {}; correct it, or mark it `legacy`", where_, what)});
  }

  Blocks blocks_of(const std::vector<std::string>& types) {
    Blocks found;
    for (const std::string& type : types) {
      if (!providers_.contains(provider_of(type))) continue;
      const std::size_t known = found.size();
      const std::string_view prefix = std::string_view(type).substr(0, type.find('*'));
      for (auto block = blocks_.lower_bound(prefix); block != blocks_.end() && block->first.starts_with(prefix);
           ++block) {
        if (glob_matches(type, block->first)) found.push_back(block->second);
      }
      if (found.size() == known) fail(fmt::format("the schema has no resource type '{}'", type));
    }
    return found;
  }

  static bool any_has(const Blocks& blocks, const Keys& keys) {
    return std::ranges::any_of(blocks, [&](const Value* block) { return block_has(*block, keys); });
  }

  void require(const Blocks& blocks, const Keys& keys) {
    if (!any_has(blocks, keys)) fail(fmt::format("no type has the path '{}'", join(keys, ".")));
  }

  std::map<std::string_view, const Value*> blocks_;
  std::set<std::string_view> providers_;
  std::string where_;
};

}  // namespace

SchemaResults check_against_schema(const std::vector<const Declarations*>& all, const std::string& name,
                                   std::string_view text) {
  Arena arena;
  const Value schemas = decode_json(text, arena).value_or(Value())["provider_schemas"];
  if (schemas.is_unset())
    throw InputError(name + ": holds no provider schemas; write it with `terraform providers schema -json`");
  SchemaCheck check(schemas);
  for (const Declarations* declarations : all) {
    for (const Rule& rule : declarations->rules) {
      if (rule.legacy.empty()) check.check(rule);
    }
    for (const TypeFacts& entry : declarations->facts) {
      if (!entry.declaration["legacy"]) check.check(entry);
    }
  }
  return check.results;
}

}  // namespace drifttool
