#include <pugixml.hpp>

#include "drifttool/support/pattern.hpp"
#include "drifttool/support/text.hpp"
#include "drifttool/value/builder.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {
namespace {

bool is_text(pugi::xml_node node) {
  return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
}

void add_element(pugi::xml_node element, ValueBuilder& builder) {
  builder.open(Kind::Object);
  builder.key("attributes");
  builder.open(Kind::Object);
  for (const pugi::xml_attribute attribute : element.attributes()) {
    builder.key(attribute.name());
    builder.scalar(Kind::String, attribute.value());
  }
  builder.close();

  // White space is layout only between elements; beside text, or alone, it is content.
  bool has_element = false;
  bool has_text = false;
  for (const pugi::xml_node child : element) {
    has_element = has_element || !is_text(child);
    has_text = has_text || (is_text(child) && !trim(child.value()).empty());
  }
  builder.key("children");
  builder.open(Kind::Array);
  for (const pugi::xml_node child : element) {
    if (!is_text(child)) {
      add_element(child, builder);
    } else if (has_text || (!has_element && !contains(child.value(), "\n"))) {
      builder.scalar(Kind::String, child.value());
    }
  }
  builder.close();
  builder.key("name");
  builder.scalar(Kind::String, element.name());
  builder.close();
}

}  // namespace

std::optional<Value> decode_xml(std::string_view text, Arena& arena) {
  // The parser's strings would end at a NUL.
  static const Pattern nul(R"(\x00|&#x?0+;)");
  if (nul.occurs_in(text)) return std::nullopt;
  pugi::xml_document document;
  constexpr unsigned kOptions =
      pugi::parse_default | pugi::parse_ws_pcdata | pugi::parse_fragment | pugi::parse_doctype | pugi::parse_pi;
  if (!document.load_buffer(text.data(), text.size(), kOptions, pugi::encoding_utf8)) return std::nullopt;
  // Entities, instructions and a second root carry meaning that the tree would lose.
  const pugi::xml_node root = document.document_element();
  const auto is_lost = [&](pugi::xml_node node) {
    if (node.type() == pugi::node_pi) return true;
    return node.parent() == document && node != root && !(is_text(node) && trim(node.value()).empty());
  };
  if (root.empty() || !document.find_node(is_lost).empty()) return std::nullopt;
  ValueBuilder builder(arena);
  try {
    add_element(root, builder);
  } catch (const SyntaxError&) {
    return std::nullopt;
  }
  return builder.finish();
}

}  // namespace drifttool
