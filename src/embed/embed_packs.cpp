// A build step: checks the rule files beneath a folder and writes them out as the C++ behind builtin_packs().
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "drifttool/rules/declarations.hpp"
#include "drifttool/support/files.hpp"
#include "drifttool/support/text.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {
namespace {

class Blob {
 public:
  /// The initialiser of a Packs::Text.
  std::string add(std::string_view text) {
    const auto [slot, fresh] = offsets_.try_emplace(std::string(text), bytes_.size());
    if (fresh) bytes_ += text;
    return fmt::format("{{{},{}}}", slot->second, text.size());
  }

  std::string definition() const {
    std::string code = "constexpr char kBlob[] =\n\"";
    for (const char c : bytes_) {
      const bool plain = c >= ' ' && c < '\x7f' && c != '"' && c != '\\' && c != '?';
      code += plain ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
      if (c == '\n') code += "\"\n\"";
    }
    return code + "\";\n";
  }

 private:
  std::string bytes_;
  std::map<std::string, std::size_t> offsets_;
};

struct Packed {
  std::string name;
  std::string body;
  std::vector<std::string> types;
};

std::string array_of(std::string_view element, const std::string& name, const std::vector<std::string>& rows) {
  return fmt::format("[[maybe_unused]] constexpr std::array<Packs::{}, {}> {}{{{{\n{}\n}}}};\n", element, rows.size(),
                     name, join(rows, ",\n"));
}

std::string table_of(const std::string& name, const std::vector<Packed>& table, Blob& blob) {
  std::multimap<std::string, std::size_t> keys;
  for (std::size_t item = 0; item < table.size(); ++item) {
    for (const std::string& type : table[item].types) keys.emplace(type, item);
  }
  std::vector<std::string> exact;
  std::vector<std::string> globs;
  for (const auto& [type, item] : keys) {
    (contains(type, "*") ? globs : exact).push_back(fmt::format("{{{},{}}}", blob.add(type), item));
  }
  std::vector<std::string> items;
  items.reserve(table.size());
  for (const Packed& packed : table)
    items.push_back(fmt::format("{{{},{}}}", blob.add(packed.name), blob.add(packed.body)));
  return array_of("Item", name, items) + array_of("Key", name + "Exact", exact) +
         array_of("Key", name + "Globs", globs);
}

std::string without_examples(const Value& rule) {
  std::vector<Value> members(rule.items().begin(), rule.items().end());
  std::erase_if(members, [](const Value& member) { return member.key() == "examples" || member.key() == "source"; });
  return encode_json(Value(Kind::Object, members));
}

std::string packs_source(const std::string& folder) {
  Arena arena;
  Declarations declarations;
  std::vector<Packed> files;
  for (const std::string& path : rule_files_at(folder)) {
    files.push_back({"rules/" + std::filesystem::relative(path, folder).string(), read_text_file(path), {}});
    declarations.add_file(path, files.back().body, arena);
  }
  declarations.check_ids();

  std::vector<Packed> rules;
  for (const Rule& rule : declarations.rules) {
    rules.push_back({rule.id, without_examples(rule.declaration->value()),
                     rule.inside.empty() ? rule.types : std::vector{"@" + rule.inside}});
  }
  std::ranges::sort(rules, {}, &Packed::name);
  std::vector<Packed> facts;
  for (const TypeFacts& entry : declarations.facts) {
    facts.push_back({entry.type, encode_json(entry.declaration.value()), {entry.type}});
  }

  Blob blob;
  std::string tables = table_of("kRules", rules, blob);
  tables += table_of("kFacts", facts, blob);
  tables += table_of("kFiles", files, blob);
  return fmt::format(R"(#include <array>
#include "drifttool/rules/packs.hpp"
namespace drifttool {{
namespace {{
{}{}}}
const Packs& builtin_packs() {{
  static constexpr Packs packs{{{{kBlob, sizeof kBlob - 1}}, kFiles, {{kRules, kRulesExact, kRulesGlobs}}, {{kFacts, kFactsExact, kFactsGlobs}}}};
  return packs;
}}
}}
)",
                     blob.definition(), tables);
}

}  // namespace
}  // namespace drifttool

int main(int argc, char** argv) {
  try {
    if (argc != 3) throw std::invalid_argument("usage: embed_packs RULES_FOLDER OUTPUT.cpp");
    drifttool::write_file_atomically(argv[2], drifttool::packs_source(argv[1]));
    return 0;
  } catch (const std::exception& error) {
    drifttool::write_all(2, std::string(error.what()) + "\n");
    return 1;
  }
}
