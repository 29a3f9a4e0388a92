// libFuzzer targets; FUZZ_TARGET picks one. See scripts/fuzz.
#include <cstdint>
#include <cstdlib>
#include <map>

#include "classify/secret_names.hpp"
#include "drifttool/authoring/authoring.hpp"
#include "drifttool/classify/classify.hpp"
#include "drifttool/diff/scalar.hpp"
#include "drifttool/plan/address.hpp"
#include "drifttool/plan/reader.hpp"
#include "drifttool/report/formats.hpp"
#include "drifttool/sources/blocks.hpp"
#include "drifttool/support/buffer.hpp"
#include "drifttool/support/error.hpp"
#include "drifttool/value/decode.hpp"

namespace drifttool {
namespace {

void fuzz_plan(std::string_view bytes) {
  const Buffer buffer = Buffer::from_text(bytes);
  static const RuleSet rules(builtin_packs());
  for (const std::string_view document : split_documents(buffer.text())) {
    const Plan plan = read_plan(document);
    const Report report{{classify(plan, rules, {})}, {}, {}};
    for (const Format format : {format_text, format_json, format_markdown, format_junit}) format(report, {true, false});
    if (!plan.changes.empty()) explain(plan, rules, {}, plan.changes[0].address);
  }
}

void fuzz_rules(std::string_view text) {
  Arena arena;
  Declarations declarations;
  declarations.add_file("fuzz", text, arena);
  TeamRules team;
  team.add(declarations);
  static const Packs none{};
  const RuleSet rules(none, team);
  for (const Rule& rule : declarations.rules) run_examples(rule, rules);
}

void fuzz_documents(std::string_view text) {
  Arena arena;
  for (const auto decode : {decode_json, decode_yaml, decode_xml, decode_properties}) {
    if (const std::optional<Value> value = decode(text, arena); value && !identical(*value, *value)) std::abort();
  }
}

void fuzz_scalars(std::string_view text) {
  using Type = ScalarFormat::Type;
  for (const Type type : {Type::Decimal, Type::Duration, Type::Quantity, Type::Timestamp, Type::Ip}) {
    const std::optional<std::string> once = canonical(text, {type, "s"});
    if (once && canonical(*once, {type, "s"}).value_or(*once) != *once) std::abort();
  }
  parse_address(text);
  spells_out_secret(text);
  names_secret(text);
}

void fuzz_sources(std::string_view text) {
  scan_blocks(text);
}

}  // namespace
}  // namespace drifttool

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace drifttool;
  static const std::map<std::string_view, void (*)(std::string_view)> targets{{"plan", fuzz_plan},
                                                                              {"rules", fuzz_rules},
                                                                              {"documents", fuzz_documents},
                                                                              {"scalars", fuzz_scalars},
                                                                              {"sources", fuzz_sources}};
  static const char* const chosen = std::getenv("FUZZ_TARGET");
  try {
    targets.at(chosen == nullptr ? "plan" : chosen)({reinterpret_cast<const char*>(data), size});
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
