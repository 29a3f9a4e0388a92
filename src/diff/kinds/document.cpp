#include "../kinds.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {

std::optional<Value> decode_document(const Value& value, const Document& document, Arena& arena) {
  if (!value.is(Kind::String)) return std::nullopt;
  switch (document.format) {
    case Document::Format::Json: return embedded_json(value, arena);
    case Document::Format::Yaml: return decode_yaml(value.text(), arena);
    case Document::Format::Xml: return decode_xml(value.text(), arena);
    case Document::Format::Properties: return decode_properties(value.text(), arena);
    case Document::Format::List: return decode_list(value.text(), document.separator, arena);
  }
  return std::nullopt;
}

Site Walk::inside_document(const Site& site, const Value& before, const Value& after) const {
  Site inner = site.with(before, after);
  inner.scope = &site.scope->enclosed();
  inner.free_form = inner.in_map = inner.decoded = true;
  inner.is_element = false;
  if (site.document_at == Diff::kNowhere) {
    inner.document_at = path_.size();
    inner.document_before = site.before.text();
    inner.document_after = site.after.text();
  }
  return inner;
}

bool Walk::compare_documents(const Site& site, const Rules& rules) {
  for (const Rule* rule : rules) {
    if (!rule->document || site.decoded) continue;
    const std::optional<Value> before = decode_document(site.before, *rule->document, differ_.arena());
    const std::optional<Value> after =
        before ? decode_document(site.after, *rule->document, differ_.arena()) : std::nullopt;
    if (!after) continue;

    Site inner = inside_document(site, *before, *after);
    const std::size_t outer_dialect_at = dialect_at_;
    for (const Rule* same : rules) {
      if (!same->document || same->document->format != rule->document->format) continue;
      note_used(same);
      const std::string& dialect = same->document->dialect;
      if (dialect.empty()) continue;
      inner.scope = &inner.scope->with_dialect(dialect, differ_.rules().inside(dialect));
      dialect_at_ = path_.size();
    }
    const std::size_t known = diffs_.list.size();
    compare(inner);
    dialect_at_ = outer_dialect_at;
    if (diffs_.list.size() == known) emit(site, rule);
    return true;
  }
  return false;
}

}  // namespace drifttool
