#include <algorithm>
#include <cstring>

#include "drifttool/plan/reader.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

// The wrapper's `::error::` line stays: it reports a failure upstream.
bool is_wrapper_line(std::string_view line) {
  return line.starts_with("[command]") || (line.starts_with("::") && !line.starts_with("::error"));
}

// Files joined by cat may have no line break between them. In JSON, `}{"` and a letter cannot stand inside a string.
void add_documents(std::string_view text, std::vector<std::string_view>& documents) {
  constexpr std::string_view kSeam = "}{\"";
  std::size_t from = 0;
  while (const void* found = memmem(text.data() + from, text.size() - from, kSeam.data(), kSeam.size())) {
    const auto at = static_cast<std::size_t>(static_cast<const char*>(found) - text.data());
    from = at + kSeam.size();
    if (from == text.size() || !is_lower(text[from])) continue;
    documents.push_back(text.substr(0, at + 1));
    text.remove_prefix(at + 1);
    from = 0;
  }
  documents.push_back(text);
}

}  // namespace

std::vector<std::string_view> split_documents(std::string_view stream) {
  if (is_binary_plan(stream)) return {stream};
  std::vector<std::string_view> documents;
  std::string_view current;
  const auto finish = [&] {
    if (!current.empty()) add_documents(current, documents);
    current = {};
  };
  for (std::string_view rest = stream; !rest.empty();) {
    const std::size_t end = std::min(rest.find('\n'), rest.size() - 1) + 1;
    const std::string_view line = trim(rest.substr(0, end));
    rest.remove_prefix(end);
    if (line.empty()) continue;
    if (is_wrapper_line(line)) {
      finish();
      continue;
    }
    // Inside a document, only a comma or a closing bracket can follow a closing brace.
    const bool after_document =
        current.starts_with('{') && current.ends_with('}') && !contains(",]}", line.substr(0, 1));
    if (after_document || line.starts_with("{\"format_version\"")) finish();
    current = current.empty() ? line : std::string_view(current.data(), line.data() + line.size());
    // Each line of a log would be refused with the same message.
    if (line.starts_with("{\"@level\"")) break;
  }
  finish();
  if (documents.empty()) documents.push_back(stream.substr(0, 0));
  return documents;
}

bool is_binary_plan(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04");
}

}  // namespace drifttool
