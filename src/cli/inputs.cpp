#include "inputs.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <ostream>
#include <set>

#include "drifttool/plan/reader.hpp"
#include "drifttool/sources/blocks.hpp"
#include "drifttool/support/error.hpp"
#include "drifttool/support/files.hpp"
#include "drifttool/support/limits.hpp"
#include "drifttool/support/text.hpp"
#include "terraform.hpp"

namespace drifttool {
namespace {

namespace fs = std::filesystem;

std::string folder_of(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path().string() : ".";
}

// A file with a generic name is named by its folder.
std::string unit_of_file(fs::path file) {
  static const std::set<fs::path> endings{".json", ".tfplan", ".plan", ".out"};
  while (endings.contains(file.extension())) file.replace_extension();
  const fs::path name = file.filename();
  return name == "tfplan" || name == "plan" || name == "terraform" ? folder_of(file) : file.generic_string();
}

Buffer load_file(const std::string& path, const Options& options) {
  Buffer buffer = Buffer::from_file(path, kMaxPlanBytes);
  if (!is_binary_plan(buffer.text())) return buffer;
  std::string folder = terraform_sources_in(folder_of(path)).empty() ? "." : folder_of(path);
  try {
    return Terraform(options.terraform).show(options.source_dir.empty() ? folder : options.source_dir, path);
  } catch (const InputError& error) {
    throw InputError(fmt::format("this is a binary plan, which is read with `terraform show -json`: {}", error.what()));
  }
}

bool may_be_plan(const std::string& file, const Options& options) {
  const bool hidden = fs::path(file).filename().string().starts_with('.');
  if (!file.ends_with(".json") || hidden || is_terraform_source(file) || file.ends_with(".tfvars.json")) return false;
  const auto is_this = [&](const std::string& other) {
    return !other.empty() && same_file(file, other.substr(other.find('=') + 1));
  };
  if (std::ranges::none_of(options.outputs, is_this)) return !is_this(options.baseline);
  if (contains(Buffer::from_file(file, kMaxPlanBytes).text(), "\"planned_values\"")) {
    throw InputError(fmt::format("--output would overwrite the plan {}; name another file", file));
  }
  return false;
}

void add_folder(const std::string& folder, const Options& options, const Team& team, std::vector<Input>& inputs) {
  const std::size_t known = inputs.size();
  for (const std::string& file : files_beneath(folder)) {
    if (!may_be_plan(file, options)) continue;
    // A folder of output mirrors the units' own tree. Beside other inputs, only the whole path tells them apart.
    const bool mirrors_tree = options.paths.size() == 1 && terraform_sources_in(folder_of(file)).empty();
    const std::string within = unit_of_file(fs::path(file).lexically_relative(folder));
    const std::string unit = mirrors_tree && within != "." ? within : team.unit_of(unit_of_file(file));
    const fs::path sources = options.source_dir.empty() ? "." : options.source_dir;
    inputs.push_back({file, unit, {folder_of(file), (sources / within).string()}, [file, &options] {
                        return load_file(file, options);
                      }});
  }
  if (inputs.size() > known) return;
  inputs.push_back(
      {folder, ".", {}, []() -> Buffer {
         throw InputError(
             "this folder holds no plan (*.json); write each with `terraform show -json`, or run `drifttool plan`");
       }});
}

}  // namespace

std::string Input::root_module() const {
  const auto found = std::ranges::find_if(
      source_folders, [](const std::string& folder) { return !terraform_sources_in(folder).empty(); });
  return found == source_folders.end() ? "" : *found;
}

std::vector<Input> inputs_of(const Options& options, const Team& team, const Streams& streams) {
  const auto folders = [&](const std::vector<std::string>& guesses) {
    return options.source_dir.empty() ? guesses : std::vector{options.source_dir};
  };
  if (!options.source_dir.empty() && !fs::is_directory(options.source_dir)) {
    throw InputError(options.source_dir + ": no such folder; give --source-dir the root module's folder");
  }
  std::vector<Input> inputs;
  for (const std::string& path : options.paths.empty() ? std::vector<std::string>{"-"} : options.paths) {
    if (path == "-") {
      if (isatty(streams.input) != 0) {
        streams.err << "Usage: terraform show -json tfplan | drifttool check [OPTIONS]\n       drifttool check "
                       "[OPTIONS] PLAN...\n";
        throw InputError("standard input is a terminal; pipe a plan in or name its file, or see `drifttool --help`");
      }
      inputs.push_back({"stdin", team.unit_of("."), folders({"."}),
                        [&streams] { return Buffer::from_descriptor(streams.input, kMaxPlanBytes); }});
    } else if (fs::is_directory(path)) {
      add_folder(path, options, team, inputs);
    } else {
      inputs.push_back({path, team.unit_of(unit_of_file(path)), folders({folder_of(path), "."}),
                        [path, &options] { return load_file(path, options); }});
    }
  }
  // A plan that is named twice must not count twice towards --expect-plans.
  std::set<std::string> seen;
  std::erase_if(inputs, [&](const Input& input) { return !seen.insert(resolved(input.source)).second; });
  name_units(inputs, options.unit);
  return inputs;
}

void name_units(std::vector<Input>& inputs, const std::string& name) {
  if (name.empty()) return;
  for (Input& input : inputs) input.unit = inputs.size() == 1 ? name : name + "/" + input.unit;
}

Plan read_document(const Buffer& buffer, std::string_view document) {
  return read_plan(document, static_cast<std::size_t>(document.data() - buffer.text().data()));
}

void for_each_plan(const std::vector<Input>& inputs, const std::function<void(const Input&, const Plan&)>& visit) {
  for (const Input& input : inputs) {
    try {
      const Buffer buffer = input.load();
      for (const std::string_view document : split_documents(buffer.text()))
        visit(input, read_document(buffer, document));
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", input.source, error.what()));
    }
  }
}

}  // namespace drifttool
