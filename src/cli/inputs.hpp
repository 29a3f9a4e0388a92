#pragma once

#include <functional>

#include "drifttool/plan/plan.hpp"
#include "drifttool/support/buffer.hpp"
#include "team.hpp"

namespace drifttool {

/// Something that yields one or more plans.
struct Input {
  std::string source;
  std::string unit;
  /// Where the root module's files may be, likeliest first.
  std::vector<std::string> source_folders;
  /// Throws InputError.
  std::function<Buffer()> load;

  /// The first of `source_folders` that has Terraform files, or an empty string.
  std::string root_module() const;
};

/// The files, folders or standard input that the command line names. Throws InputError where that is a terminal.
std::vector<Input> inputs_of(const Options& options, const Team& team, const Streams& streams);

/// Applies `--unit`: it names a lone input, and prefixes the names of several.
void name_units(std::vector<Input>& inputs, const std::string& name);

/// Reads one document that split_documents found in a buffer.
Plan read_document(const Buffer& buffer, std::string_view document);

/// Calls `visit` for every plan, in order. Throws InputError, naming the source, at the first that is bad.
void for_each_plan(const std::vector<Input>& inputs, const std::function<void(const Input&, const Plan&)>& visit);

}  // namespace drifttool
