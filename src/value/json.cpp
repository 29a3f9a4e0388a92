#include <nlohmann/json.hpp>

#include "drifttool/support/text.hpp"
#include "drifttool/value/builder.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {
namespace {

// SAX, because the DOM would round numbers to doubles and drop repeated keys.
class JsonEvents final : public nlohmann::json::json_sax_t {
 public:
  explicit JsonEvents(ValueBuilder& builder) : builder_(builder) {}

  bool null() override { return scalar(Kind::Null, ""); }
  bool boolean(bool value) override { return scalar(Kind::Bool, value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return scalar(Kind::Number, std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return scalar(Kind::Number, std::to_string(value)); }
  bool number_float(number_float_t /*rounded*/, const string_t& text) override { return scalar(Kind::Number, text); }
  bool string(string_t& text) override { return scalar(Kind::String, text); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Kind::Object); }
  bool start_array(std::size_t /*size*/) override { return open(Kind::Array); }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    builder_.close();
    return true;
  }
  bool key(string_t& text) override {
    builder_.key(text);
    return true;
  }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*why*/) override {
    return false;
  }

 private:
  bool scalar(Kind kind, std::string_view text) {
    builder_.scalar(kind, text);
    return true;
  }
  bool open(Kind container) {
    builder_.open(container);
    return true;
  }

  ValueBuilder& builder_;
};

}  // namespace

std::optional<Value> decode_json(std::string_view text, Arena& arena) {
  // The parser would stop at a NUL and take what came before for the whole text.
  if (text.find('\0') != std::string_view::npos) return std::nullopt;
  ValueBuilder builder(arena);
  JsonEvents events(builder);
  try {
    if (!nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &events)) return std::nullopt;
  } catch (const SyntaxError&) {
    return std::nullopt;
  }
  return builder.finish();
}

std::optional<Value> embedded_json(const Value& value, Arena& arena) {
  const std::string_view text = trim(value.text());
  if (!text.starts_with('{') && !text.starts_with('[')) return std::nullopt;
  return decode_json(text, arena);
}

std::string encode_json(const Value& value) {
  if (value.is(Kind::String)) return quote(value.text());
  if (value.is_scalar()) return std::string(value.text());
  if (!value.is_container()) return "null";
  const bool object = value.is(Kind::Object);
  std::string out = object ? "{" : "[";
  for (const Value& item : value.items()) {
    if (out.size() > 1) out += ',';
    if (object) out += quote(item.key()) + ':';
    out += encode_json(item);
  }
  return out += object ? '}' : ']';
}

}  // namespace drifttool
