#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "drifttool/value/value.hpp"

namespace drifttool {

/// A place in a rule or configuration file. Each accessor checks the shape, and throws InputError with the file,
/// the line and a suggestion. An absent node reads as empty.
class Node {
 public:
  /// Parses a YAML file. The name and the arena must outlive the nodes.
  static Node parse(std::string_view file, std::string_view text, Arena& arena);
  Node(std::string_view file, const Value& value) : Node(file, value, value.key(), value.line()) {}

  const Value& value() const { return value_; }
  std::string_view name() const { return name_; }
  std::string_view file() const { return file_; }
  /// "file:line".
  std::string location() const;
  explicit operator bool() const { return !value_.is(Kind::Absent); }
  bool is_map() const { return value_.is(Kind::Object); }

  [[noreturn]] void fail(const std::string& message) const;
  /// Requires a map with no other keys than these.
  void allow_keys(const std::vector<std::string_view>& keys) const;

  Node operator[](std::string_view key) const;
  Node required(std::string_view key) const;

  /// The same place with another text, which must outlive the node.
  Node with_text(std::string_view text) const;

  std::string text() const;
  bool flag() const;
  /// The position of this word among the options.
  std::size_t choice(const std::vector<std::string_view>& options) const;
  /// A list's elements; a lone value counts as a list of one.
  std::vector<Node> list() const;
  std::vector<std::string> texts() const;
  std::vector<Node> members() const;

 private:
  Node(std::string_view file, const Value& value, std::string_view name, std::uint32_t line)
      : file_(file), value_(value), name_(name), line_(line) {}
  Node child(const Value& value, std::string_view name) const;

  std::string_view file_;
  Value value_;
  std::string_view name_;
  std::uint32_t line_;
};

/// Checks the optional `version` key of a stored file.
void check_format_version(const Node& file);

}  // namespace drifttool
