#pragma once

#include <string_view>
#include <vector>

#include "drifttool/plan/plan.hpp"

namespace drifttool {

/// Cuts a stream into its documents, leaving out the lines of the setup-terraform wrapper. Whatever else it holds
/// becomes a document too, so that read_plan refuses it. Never empty.
std::vector<std::string_view> split_documents(std::string_view stream);

/// Reads one document out of a Buffer; `offset` is its place there, for messages.
/// Throws InputError unless it is a whole plan that Terraform finished.
Plan read_plan(std::string_view text, std::size_t offset = 0);

/// Whether these are the first bytes of a file that `plan -out` wrote.
bool is_binary_plan(std::string_view bytes);

}  // namespace drifttool
