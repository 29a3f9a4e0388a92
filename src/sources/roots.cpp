#include "drifttool/sources/roots.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "drifttool/sources/blocks.hpp"
#include "drifttool/support/error.hpp"
#include "drifttool/support/files.hpp"

namespace drifttool {
namespace {

namespace fs = std::filesystem;

fs::path normal(const fs::path& path) {
  const fs::path full = fs::weakly_canonical(fs::absolute(path));
  return full.has_filename() ? full : full.parent_path();
}

bool is_within(const fs::path& inner, const fs::path& outer) {
  return std::ranges::mismatch(outer, inner).in1 == outer.end();
}

// A list of changed files names deleted ones too; anything else that is missing is a typo.
bool may_be_deleted_file(const fs::path& path) {
  static const std::set<fs::path> endings{".tf", ".tofu", ".tfvars", ".json", ".tftpl", ".tpl", ".hcl"};
  return endings.contains(path.extension()) && fs::is_directory(path.parent_path());
}

class ModuleGraph {
 public:
  void scan(const fs::path& folder) {
    if (!scanned_.insert(folder).second) return;
    for (const std::string& file : files_beneath(folder.string(), Links::Skip)) {
      const fs::path module = fs::path(file).parent_path();
      if (fs::is_symlink(file)) linkers_[normal(file)].push_back(module);
      if (!is_terraform_source(file) || !fs::exists(file)) continue;
      modules_.insert(module);
      for (const Block& block : blocks_in_file(file)) {
        if (block.name.starts_with("module.") && block.source.starts_with('.'))
          callers_[normal(module / block.source)].insert(module);
      }
    }
  }

  std::vector<fs::path> modules_of(const fs::path& path) const {
    std::vector<fs::path> found;
    if (fs::is_directory(path) && !modules_.contains(path)) {
      std::ranges::copy_if(modules_, std::back_inserter(found),
                           [&](const fs::path& module) { return is_within(module, path); });
    }
    // A template or a variables file belongs to the nearest module above it, which may itself be deleted.
    for (fs::path folder = path; found.empty() && folder.has_relative_path(); folder = folder.parent_path()) {
      if (modules_.contains(folder) || callers_.contains(folder)) found.push_back(folder);
    }
    if (const auto linkers = linkers_.find(path); linkers != linkers_.end()) {
      std::ranges::copy_if(linkers->second, std::back_inserter(found),
                           [&](const fs::path& folder) { return modules_.contains(folder); });
    }
    return found;
  }

  void add_roots(const fs::path& module, std::set<fs::path>& seen, std::set<fs::path>& roots) const {
    if (!seen.insert(module).second) return;
    const auto callers = callers_.find(module);
    if (callers == callers_.end() || has_own_state(module)) roots.insert(module);
    if (callers == callers_.end()) return;
    for (const fs::path& caller : callers->second) add_roots(caller, seen, roots);
  }

 private:
  // A root module can also be called, by an example or a test.
  static bool has_own_state(const fs::path& module) {
    return fs::exists(module / "terraform.tfstate") || fs::exists(module / ".terraform" / "terraform.tfstate");
  }

  std::set<fs::path> scanned_;
  std::set<fs::path> modules_;
  /// The folders that hold a symbolic link to a file.
  std::map<fs::path, std::vector<fs::path>> linkers_;
  std::map<fs::path, std::set<fs::path>> callers_;
};

}  // namespace

std::vector<std::string> root_modules_of(const std::vector<std::string>& paths) {
  ModuleGraph graph;
  std::set<fs::path> seen;
  std::set<fs::path> roots;
  for (const std::string& given : paths) {
    const fs::path path = normal(given);
    if (!fs::exists(path) && !may_be_deleted_file(path))
      throw InputError(given + ": no such file or folder; name a Terraform module or a file in one");
    fs::path top = repository_root(path.string());
    if (top.empty())
      top = is_within(path, normal(".")) ? normal(".") : normal(fs::is_directory(path) ? path : path.parent_path());
    graph.scan(top);
    const std::vector<fs::path> modules = graph.modules_of(path);
    if (modules.empty())
      throw InputError(given + ": belongs to no Terraform module; name a folder that has .tf files, or a file in one");
    for (const fs::path& module : modules) graph.add_roots(module, seen, roots);
  }
  if (roots.empty()) throw InputError("the modules only call each other; name a root module");
  std::vector<std::string> names;
  names.reserve(roots.size());
  for (const fs::path& root : roots) names.push_back(root.lexically_relative(normal(".")).string());
  return names;
}

}  // namespace drifttool
