#include "drifttool/value/node.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "drifttool/support/error.hpp"
#include "drifttool/support/text.hpp"
#include "drifttool/value/builder.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {
namespace {

std::string_view remedy_for(const SyntaxError& error, std::string_view text) {
  if (!error.key.empty()) return "merge the two";
  if (contains(text, "\n\t")) return "indent with spaces, not tabs";
  if (contains(text, "\u00a0")) return "replace the file's no-break spaces by plain ones";
  if (contains(text, "\r") && !contains(text, "\n")) return "save the file with LF or CRLF line ends";
  if (text.starts_with("```")) return "remove the Markdown fence";
  return "check the indentation, and quote values that hold * [ ] { } , # or a colon";
}

}  // namespace

Node Node::parse(std::string_view file, std::string_view text, Arena& arena) {
  try {
    const Value root = parse_yaml_file(text, arena);
    return {file, root, "the file", std::max(root.line(), 1U)};
  } catch (const SyntaxError& error) {
    const std::string cause = error.key.empty() ? error.what() : fmt::format("the key '{}' is repeated", error.key);
    throw InputError(fmt::format("{}:{}: {}; {}", file, error.line, cause, remedy_for(error, text)));
  }
}

std::string Node::location() const {
  return fmt::format("{}:{}", file_, line_);
}

void Node::fail(const std::string& message) const {
  throw InputError(location() + ": " + message);
}

Node Node::child(const Value& value, std::string_view name) const {
  return {file_, value, name, value.line() != 0 ? value.line() : line_};
}

void Node::allow_keys(const std::vector<std::string_view>& keys) const {
  for (const Node& member : members()) {
    if (std::ranges::find(keys, member.name_) == keys.end()) {
      member.fail(fmt::format("unknown key '{}'{}", member.name_, suggestion(member.name_, keys)));
    }
  }
}

Node Node::operator[](std::string_view key) const {
  return child(value_[key], key);
}

Node Node::required(std::string_view key) const {
  if (value_[key].is_empty()) fail(fmt::format("'{}' is missing or empty; add it", key));
  return (*this)[key];
}

Node Node::with_text(std::string_view text) const {
  Value value(Kind::String, text);
  value.set_line(value_.line());
  return child(value, name_);
}

std::string Node::text() const {
  if (*this && !value_.is_scalar()) fail(fmt::format("'{}' must be text; put it in quotes", name_));
  return std::string(value_.text());
}

bool Node::flag() const {
  const std::string word = lower_case(value_.text());
  if (*this && word != "true" && word != "false") fail(fmt::format("'{}' must be true or false", name_));
  return word == "true";
}

std::size_t Node::choice(const std::vector<std::string_view>& options) const {
  const std::string word = text();
  // A one-letter unit changes its meaning with its case.
  const auto found = std::ranges::find(options, word.size() > 2 ? lower_case(word) : word);
  if (found == options.end()) fail(fmt::format("'{}' cannot be '{}'{}", name_, word, suggestion(word, options)));
  return static_cast<std::size_t>(found - options.begin());
}

std::vector<Node> Node::list() const {
  if (value_.is_missing()) return {};
  if (!value_.is(Kind::Array)) return {*this};
  std::vector<Node> elements;
  elements.reserve(value_.items().size());
  for (const Value& element : value_.items()) elements.push_back(child(element, name_));
  return elements;
}

std::vector<std::string> Node::texts() const {
  std::vector<std::string> texts;
  for (const Node& element : list()) texts.push_back(element.text());
  return texts;
}

std::vector<Node> Node::members() const {
  if (!value_.is_missing() && !is_map()) fail(fmt::format("expected `key: value` pairs in {}", name_));
  std::vector<Node> members;
  members.reserve(value_.items().size());
  for (const Value& member : value_.items()) members.push_back(child(member, member.key()));
  return members;
}

void check_format_version(const Node& file) {
  if (const Node version = file["version"]; version && version.text() != "1") {
    version.fail("this drifttool reads `version: 1`; upgrade drifttool or correct the version");
  }
}

}  // namespace drifttool
