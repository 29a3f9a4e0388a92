#include "scan.hpp"

#include <fmt/format.h>

#include "drifttool/plan/plan.hpp"
#include "drifttool/support/buffer.hpp"
#include "drifttool/support/error.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

static_assert(Buffer::kPadding >= simdjson::SIMDJSON_PADDING);

// simdjson checks a number only when it converts it, which would round it.
bool is_json_number(std::string_view text) {
  const auto skip = [&](std::string_view letters) {
    const bool found = !text.empty() && letters.find(text[0]) != std::string_view::npos;
    text.remove_prefix(found ? 1 : 0);
    return found;
  };
  const auto skip_digits = [&] {
    const std::size_t before = text.size();
    while (!text.empty() && is_digit(text[0])) text.remove_prefix(1);
    return text.size() < before;
  };
  skip("-");
  if (!skip("0") && !skip_digits()) return false;
  if (skip(".") && !skip_digits()) return false;
  if (skip("eE")) {
    skip("+-");
    if (!skip_digits()) return false;
  }
  return text.empty();
}

std::string_view token_of(json::value& value) {
  return value.raw_json_token();
}
std::string_view token_of(json::document& document) {
  return document.raw_json_token().value();
}

Value literal(std::string_view token) {
  if (token == "null") return Value(Kind::Null);
  if (token == "true" || token == "false") return {Kind::Bool, token};
  if (!is_json_number(token)) throw SyntaxError("a value is not valid JSON");
  return {Kind::Number, token};
}

}  // namespace

json::document scan(json::parser& parser, std::string_view text) {
  return parser.iterate(text.data(), text.size(), text.size() + Buffer::kPadding);
}

std::string_view slice_of(json::value value) {
  switch (value.type()) {
    case json::json_type::object: return trim(json::object(value.get_object()).raw_json().value());
    case json::json_type::array: return trim(json::array(value.get_array()).raw_json().value());
    default: return trim(value.raw_json_token());
  }
}

std::string_view text_of(json::value value, const Plan& plan) {
  if (value.type() == json::json_type::null) return "";
  const std::string_view text = value.get_string();
  // Terraform escapes line breaks in addresses. One that it did not write must not start a line of a report.
  return contains(text, "\n") ? plan.arena().copy(printable(text)) : plan.arena().copy(text);
}

void refuse_damaged(std::string_view cause, std::size_t offset) {
  throw InputError(fmt::format(
      "the plan cannot be read near byte {}: {}; write it again with `terraform show -json tfplan`", offset, cause));
}

template <typename Source>
void SliceParser::add(Source& source) {
  switch (source.type()) {
    case json::json_type::object:
      builder_.open(Kind::Object);
      for (json::field field : source.get_object()) {
        builder_.key(field.unescaped_key());
        add(field.value());
      }
      builder_.close();
      break;
    case json::json_type::array:
      builder_.open(Kind::Array);
      for (json::value element : source.get_array()) add(element);
      builder_.close();
      break;
    case json::json_type::string: builder_.scalar(Kind::String, source.get_string()); break;
    default: builder_.add(literal(trim(token_of(source))));
  }
}

Value SliceParser::parse(std::string_view slice) {
  if (slice.empty()) return {};
  if (slice == "{}") return Value(Kind::Object);
  try {
    if (slice[0] != '{' && slice[0] != '[' && slice[0] != '"') return literal(slice);
    json::document document = scan(parser_, slice);
    add(document);
    return builder_.finish();
  } catch (const simdjson::simdjson_error& error) {
    if (error.error() == simdjson::MEMALLOC) throw std::bad_alloc();
    refuse_damaged("it is not valid JSON", offset_of(slice.data()));
  } catch (const SyntaxError& error) {
    refuse_damaged(error.what(), offset_of(slice.data()));
  }
}

Plan::Plan() : arena_(std::make_unique<Arena>()), parser_(std::make_unique<SliceParser>(*arena_)) {}
Plan::Plan(Plan&& other) noexcept = default;
Plan::~Plan() = default;

Value Plan::parse(std::string_view slice) const {
  return parser_->parse(slice);
}

}  // namespace drifttool
