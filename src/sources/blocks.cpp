#include "drifttool/sources/blocks.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "drifttool/support/files.hpp"
#include "drifttool/support/text.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {
namespace {

bool is_word_character(char c) {
  return is_alnum(c) || c == '_' || c == '-' || static_cast<unsigned char>(c) >= 0x80;
}

class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  std::vector<Block> run() {
    while (!rest_.empty()) step();
    return std::move(blocks_);
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    line_ += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
    rest_.remove_prefix(taken.size());
    return taken;
  }
  std::string_view take_word() {
    return take(static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_word_character) - rest_.begin()));
  }

  void step() {
    if (rest_.starts_with('#') || rest_.starts_with("//")) {
      take(rest_.find('\n'));
    } else if (rest_.starts_with("/*")) {
      take(rest_.find("*/", 2));
      take(2);
    } else if (rest_.starts_with("<<")) {
      skip_heredoc();
    } else if (rest_.starts_with('"')) {
      const std::string_view text = take_string();
      if (depth_ == 1 && !blocks_.empty() && words_.size() == 1 && words_[0] == "source") blocks_.back().source = text;
      words_.push_back(text);
    } else if (is_word_character(rest_[0])) {
      words_.push_back(take_word());
    } else {
      punctuation(take(1)[0]);
    }
  }

  void punctuation(char c) {
    if (c == '{' && depth_++ == 0) blocks_.push_back({join(words_, "."), line_, ""});
    if (c == '}' && depth_ > 0) --depth_;
    if (c == '{' || c == '}' || c == '\n') words_.clear();
  }

  void skip_heredoc() {
    take(rest_.starts_with("<<-") ? 3 : 2);
    const std::string_view marker = take_word();
    if (marker.empty()) return;
    while (!rest_.empty()) {
      take(rest_.find('\n'));
      take(1);
      if (trim(rest_.substr(0, rest_.find('\n'))) == marker) return;
    }
  }

  // Interpolations hold braces and further strings.
  std::string_view take_string() {
    std::string open = "\"";
    std::size_t at = 1;
    for (; at < rest_.size() && !open.empty(); ++at) {
      const std::string_view here = rest_.substr(at);
      const bool in_string = open.back() == '"';
      if (in_string && (here[0] == '\\' || here.starts_with("$$") || here.starts_with("%%"))) {
        ++at;
      } else if (here[0] == (in_string ? '"' : '}')) {
        open.pop_back();
      } else if (in_string ? here.starts_with("${") || here.starts_with("%{") : here[0] == '{' || here[0] == '"') {
        at += in_string ? 1 : 0;
        open += here[0] == '"' ? '"' : '{';
      }
    }
    const std::string_view quoted = take(at);
    return quoted.size() < 2 ? "" : quoted.substr(1, quoted.size() - 2);
  }

  std::string_view rest_;
  std::size_t line_ = 1;
  std::size_t depth_ = 0;
  std::vector<std::string_view> words_;
  std::vector<Block> blocks_;
};

}  // namespace

std::vector<Block> scan_blocks(std::string_view text) {
  return Scanner(text).run();
}

std::vector<Block> blocks_in_file(const std::string& file) {
  const std::string text = read_text_file(file);
  if (!file.ends_with(".json")) return scan_blocks(text);
  Arena arena;
  std::vector<Block> blocks;
  const Value root = decode_json(text, arena).value_or(Value());
  for (const Value& kind : root.items()) {
    for (const Value& first : kind.items()) {
      const std::string name = join(std::array{kind.key(), first.key()}, ".");
      blocks.push_back({name, 1, std::string(first["source"].text())});
      for (const Value& second : first.items()) blocks.push_back({name + "." + std::string(second.key()), 1, ""});
    }
  }
  return blocks;
}

bool is_terraform_source(std::string_view file) {
  return file.ends_with(".tf") || file.ends_with(".tofu") || file.ends_with(".tf.json") || file.ends_with(".tofu.json");
}

std::vector<std::string> terraform_sources_in(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (is_terraform_source(entry.path().native()) && entry.is_regular_file(ignored))
      files.push_back(entry.path().string());
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace drifttool
