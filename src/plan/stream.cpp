#include <algorithm>

#include "drifttool/plan/reader.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

// The wrapper's `::error::` line stays: it reports a failure upstream.
bool is_wrapper_line(std::string_view line) {
  return line.starts_with("[command]") || (line.starts_with("::") && !line.starts_with("::error"));
}

constexpr std::size_t kBlock = 512;

// A fixed count without branches, which compilers vectorise; memmem is five times slower on JSON.
bool block_has_seam(const char* block) {
  unsigned char found = 0;
  for (std::size_t i = 0; i < kBlock; ++i)
    found |= static_cast<unsigned char>(static_cast<int>(block[i] == '}') & static_cast<int>(block[i + 1] == '{'));
  return found != 0;
}

// Files joined by cat may have no line break between them. In JSON, `}{"` and a letter cannot stand inside a string.
void add_documents(std::string_view text, std::vector<std::string_view>& documents) {
  std::size_t start = 0;
  for (std::size_t block = 0; block < text.size(); block += kBlock) {
    if (block + kBlock < text.size() && !block_has_seam(&text[block])) continue;
    for (std::size_t at = block; at < block + kBlock && at + 3 < text.size(); ++at) {
      if (text[at] != '}' || text.substr(at + 1, 2) != "{\"" || !is_lower(text[at + 3])) continue;
      documents.push_back(text.substr(start, at + 1 - start));
      start = at + 1;
    }
  }
  documents.push_back(text.substr(start));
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
