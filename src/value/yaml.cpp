#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "drifttool/support/limits.hpp"
#include "drifttool/support/pattern.hpp"
#include "drifttool/support/text.hpp"
#include "drifttool/value/builder.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {
namespace {

enum class Origin { OwnFile, Embedded };

// Whoever reads an embedded document may follow YAML 1.1, where a bare `no`, `010` or `12:30` is not the quoted one.
Kind plain_scalar_kind(const std::string& text, Origin origin) {
  static const Pattern json_number(R"(-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?)");
  static const Pattern any_boolean("(?i)y|n|yes|no|on|off|true|false");
  static const Pattern any_number(
      R"((?i)[-+]?(\d[\d_:]*(\.[\d_]*)?(e[-+]?\d+)?|\.\d[\d_]*(e[-+]?\d+)?|0[xob][\da-f_]+|\.inf|\.nan)|\d{4}-\d\d?-\d\d?([t ].*)?)");
  if (text == "true" || text == "false") return Kind::Bool;
  if (origin == Origin::Embedded) {
    if (any_boolean.matches(text)) return Kind::Bool;
    return any_number.matches(text) ? Kind::Number : Kind::String;
  }
  return (is_digit(text[0]) || text[0] == '-') && json_number.matches(text) ? Kind::Number : Kind::String;
}

// A bare `on` or `80` is not the quoted key, and what a merge key yields depends on the reader.
std::string embedded_key(const std::string& text, bool plain) {
  if (plain && text == "<<") throw SyntaxError("a merge key");
  return !plain && (text.starts_with('"') || plain_scalar_kind(text, Origin::Embedded) != Kind::String) ? quote(text)
                                                                                                        : text;
}

// Events instead of yaml-cpp's nodes: faster, and aliases can be weighed before anything walks them.
class YamlEvents final : public YAML::EventHandler {
 public:
  YamlEvents(Arena& arena, Origin origin, std::size_t text_size)
      : builder_(arena), origin_(origin), weight_limit_((text_size + 1024) * kMaxAliasGrowth) {}

  Value take_document() { return builder_.finish(); }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override { anchors_.clear(); }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { scalar(mark, Kind::Null, "null", "?", anchor); }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    scalar(mark, tag == "?" && !expects_key() ? plain_scalar_kind(text, origin_) : Kind::String, text, tag, anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    start_value(mark);
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw SyntaxError("an alias refers to a key or to itself", line_);
    const Anchored& target = found->second;
    weight_ += target.weight;
    if (weight_ > weight_limit_ || open_.size() + target.height > kMaxNesting) {
      throw SyntaxError("aliases expand past the limit; write the values out", line_);
    }
    builder_.add(target.value);
    end_value(YAML::NullAnchor, target.weight, target.height);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, Kind::Array, tag, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, Kind::Object, tag, anchor);
  }
  void OnSequenceEnd() override { OnMapEnd(); }
  void OnMapEnd() override {
    const Open done = open_.back();
    open_.pop_back();
    builder_.close();
    if (done.tagged) builder_.close();
    end_value(done.anchor, weight_ - done.weight_before, done.height + (done.tagged ? 2 : 1));
  }

 private:
  struct Open {
    bool expects_key;
    bool map;
    bool tagged;
    YAML::anchor_t anchor;
    std::size_t weight_before;
    std::size_t height = 0;
  };
  struct Anchored {
    Value value;
    std::size_t weight;
    std::size_t height;
  };

  bool expects_key() const { return !open_.empty() && open_.back().expects_key; }

  void start_value(const YAML::Mark& mark) {
    // A member is found at its key's line.
    if (open_.empty() || !open_.back().map) line_ = static_cast<std::uint32_t>(mark.line + 1);
    if (expects_key()) throw SyntaxError("a key must be plain text", static_cast<std::uint32_t>(mark.line + 1));
    builder_.at_line(line_);
  }

  void end_value(YAML::anchor_t anchor, std::size_t weight, std::size_t height) {
    if (anchor != YAML::NullAnchor) anchors_.insert_or_assign(anchor, Anchored{builder_.last(), weight, height});
    if (open_.empty()) return;
    open_.back().expects_key = open_.back().map;
    open_.back().height = std::max(open_.back().height, height);
  }

  // `!Ref x` is not `x`, so a tag becomes an object around its value.
  bool open_tag(const std::string& tag) {
    if (tag.size() <= 1) return false;
    builder_.open(Kind::Object);
    builder_.key(tag);
    return true;
  }

  void scalar(const YAML::Mark& mark, Kind kind, const std::string& text, const std::string& tag,
              YAML::anchor_t anchor) {
    weight_ += text.size() + 1;
    if (expects_key()) {
      line_ = static_cast<std::uint32_t>(mark.line + 1);
      builder_.key(origin_ == Origin::Embedded ? embedded_key(text, tag == "?") : text);
      open_.back().expects_key = false;
      return;
    }
    start_value(mark);
    const bool tagged = open_tag(tag);
    builder_.scalar(kind, text);
    if (tagged) builder_.close();
    end_value(anchor, text.size() + 1, tagged ? 1 : 0);
  }

  void open(const YAML::Mark& mark, Kind kind, const std::string& tag, YAML::anchor_t anchor) {
    start_value(mark);
    const bool tagged = open_tag(tag);
    builder_.open(kind);
    open_.push_back({kind == Kind::Object, kind == Kind::Object, tagged, anchor, weight_++});
  }

  ValueBuilder builder_;
  Origin origin_;
  std::size_t weight_limit_;
  std::size_t weight_ = 0;
  std::uint32_t line_ = 0;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Anchored> anchors_;
};

// yaml-cpp queues hundreds of bytes for each open bracket before it reports the first. Brackets in strings count
// too, so the bound is generous; the builder has the exact one.
void refuse_runaway_brackets(std::string_view text) {
  std::size_t open = 0;
  std::uint32_t line = 1;
  for (const char c : text) {
    if (c == '\n') ++line;
    if ((c == ']' || c == '}') && open > 0) --open;
    if ((c == '[' || c == '{') && ++open > kMaxNesting * kMaxNesting) throw too_deep(line);
  }
}

std::vector<Value> parse_documents(std::string_view text, Arena& arena, Origin origin) {
  refuse_runaway_brackets(text);
  std::istringstream stream{std::string(text)};
  YamlEvents events(arena, origin, text.size());
  std::vector<Value> documents;
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(events)) {
      documents.push_back(events.take_document());
      // yaml-cpp yields empty documents without end at a stray comma.
      if (documents.size() > text.size()) throw SyntaxError("not valid YAML", documents.back().line());
    }
  } catch (const YAML::Exception& error) {
    throw SyntaxError(error.msg, static_cast<std::uint32_t>(error.mark.line + 1));
  }
  std::erase_if(documents, [](const Value& document) { return document.is_missing(); });
  return documents;
}

// Opening lines such as `#cloud-config` and `## template: jinja` are directives, though they read as comments.
std::string leading_directives(std::string_view text) {
  std::string directives;
  for (const std::string_view line : split(text, "\n")) {
    if (!line.starts_with('#')) break;
    if (!line.starts_with("# ")) directives += trim(line);
  }
  return directives;
}

Value keyed(std::string_view key, Value value) {
  value.set_key(key);
  return value;
}

}  // namespace

std::optional<Value> decode_yaml(std::string_view text, Arena& arena) {
  std::vector<Value> documents;
  try {
    documents = parse_documents(text, arena, Origin::Embedded);
  } catch (const SyntaxError&) {
    return std::nullopt;
  }
  // Any prose parses as a scalar, with its line breaks folded away.
  if (documents.empty() || !std::ranges::all_of(documents, &Value::is_container)) return std::nullopt;
  Value root = documents[0];
  if (documents.size() > 1) root = arena.object({{keyed("---", Value(Kind::Array, arena.copy(documents)))}});

  if (const std::string directives = leading_directives(text); root.is(Kind::Object) && !directives.empty()) {
    std::vector<Value> members(root.items().begin(), root.items().end());
    members.push_back(keyed("#", Value(Kind::String, arena.copy(directives))));
    root = arena.object(members);
  }
  return root;
}

Value parse_yaml_file(std::string_view text, Arena& arena) {
  const std::vector<Value> documents = parse_documents(text, arena, Origin::OwnFile);
  if (documents.size() > 1) throw SyntaxError("a second YAML document; merge it into the first", documents[1].line());
  return documents.empty() ? Value(Kind::Object) : documents[0];
}

}  // namespace drifttool
