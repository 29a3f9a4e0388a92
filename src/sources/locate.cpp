#include "drifttool/sources/locate.hpp"

#include <filesystem>
#include <unordered_map>

#include "drifttool/plan/address.hpp"
#include "drifttool/sources/blocks.hpp"
#include "drifttool/support/files.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {
namespace {

namespace fs = std::filesystem;

class Locator {
 public:
  Locator(const PlanReport& plan, const std::string& root_module)
      : plan_(plan), root_(fs::weakly_canonical(fs::absolute(root_module))) {
    const std::string repository = repository_root(root_module);
    base_ = repository.empty() ? fs::current_path() : fs::path(repository);
    const fs::path manifest = root_ / ".terraform" / "modules" / "modules.json";
    if (!fs::is_regular_file(manifest)) return;
    Arena arena;
    const std::string text = read_text_file(manifest.string());
    const Value installed = decode_json(text, arena).value_or(Value());
    for (const Value& module : installed["Modules"].items()) {
      installed_.emplace(module["Key"].text(), module["Dir"].text());
    }
  }

  std::optional<SourceLocation> locate(std::string_view address) {
    const ResourceAddress parsed = parse_address(address);
    const Module* module = &module_at("", root_);
    std::optional<SourceLocation> nearest = module->first;
    std::string key;
    for (const AddressPart& part : parsed.modules) {
      const auto call = module->blocks.find("module." + std::string(part.name));
      if (call != module->blocks.end()) nearest = call->second;
      key.append(key.empty() ? "" : ".").append(part.name);
      if (const auto local = plan_.module_sources.find(key); local != plan_.module_sources.end()) {
        module = &module_at(key, module->folder / local->second);
      } else if (const auto installed = installed_.find(key); installed != installed_.end()) {
        module = &module_at(key, root_ / installed->second);
      } else {
        return nearest;
      }
    }
    const bool names_kind = parsed.resource.starts_with("data.") || parsed.resource.starts_with("output.") ||
                            parsed.resource.starts_with("action.");
    const auto block = module->blocks.find((names_kind ? "" : "resource.") + std::string(parsed.resource));
    return block == module->blocks.end() ? nearest : block->second;
  }

 private:
  struct Module {
    fs::path folder;
    std::unordered_map<std::string, SourceLocation> blocks;
    std::optional<SourceLocation> first;
  };

  const Module& module_at(const std::string& key, const fs::path& folder) {
    const Module*& known = by_key_[key];
    if (known != nullptr) return *known;
    const auto [slot, fresh] = by_folder_.try_emplace(folder.lexically_normal().string());
    Module& module = slot->second;
    known = &module;
    if (!fresh) return module;
    module.folder = slot->first;
    for (const std::string& file : terraform_sources_in(slot->first)) {
      const std::string name = fs::path(file).lexically_relative(base_).generic_string();
      if (!module.first) module.first = {name, 1, false};
      for (const Block& block : blocks_in_file(file))
        module.blocks.try_emplace(block.name, SourceLocation{name, block.line, true});
    }
    return module;
  }

  const PlanReport& plan_;
  fs::path root_;
  fs::path base_;
  std::unordered_map<std::string, std::string> installed_;
  std::unordered_map<std::string, Module> by_folder_;
  std::unordered_map<std::string, const Module*> by_key_;
};

}  // namespace

void locate_entries(PlanReport& plan, const std::string& root_module) {
  Locator locator(plan, root_module);
  PlanReport::for_each_entry(plan, [&](Entry& entry) { entry.location = locator.locate(entry.address); });
}

}  // namespace drifttool
