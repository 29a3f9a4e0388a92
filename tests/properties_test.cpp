#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <span>

#include "drifttool/diff/scalar.hpp"
#include "drifttool/support/digest.hpp"
#include "drifttool/value/decode.hpp"
#include "harness.hpp"

namespace drifttool::testing {
namespace {

std::mt19937 seeded() {
  return std::mt19937(20270102);
}

std::string shuffled_json(const Value& value, std::mt19937& random) {
  if (!value.is_container()) return encode_json(value);
  Words parts;
  const bool object = value.is(Kind::Object);
  for (const Value& item : value.items())
    parts.push_back((object ? quote(item.key()) + " : " : "") + shuffled_json(item, random));
  if (object) std::shuffle(parts.begin(), parts.end(), random);
  return (object ? "{\r\n" : "[\r\n") + join(parts, ",\r\n") + (object ? "\r\n}" : "\r\n]");
}

// The JSON of a value, with one node in it written as another text.
std::string edited_json(const Value& value, const Value* node, const std::string& text) {
  if (&value == node) return text;
  if (!value.is_container()) return encode_json(value);
  Words parts;
  const bool object = value.is(Kind::Object);
  for (const Value& item : value.items())
    parts.push_back((object ? quote(item.key()) + ":" : "") + edited_json(item, node, text));
  return (object ? "{" : "[") + join(parts, ",") + (object ? "}" : "]");
}

void collect_unchanged_strings(const Value& before, const Value& after, std::vector<const Value*>& found) {
  if (after.is(Kind::String) && identical(before, after)) found.push_back(&after);
  std::size_t index = 0;
  for (const Value& item : after.items())
    collect_unchanged_strings(after.is(Kind::Object) ? before[item.key()] : before.at(index++), item, found);
}

std::string random_text(std::mt19937& random, std::string_view letters, std::size_t length) {
  std::string text;
  while (text.size() < length) text += letters[random() % letters.size()];
  return text;
}

}  // namespace

TEST_CASE("a real edit added to any spurious update makes it real") {
  const Sandbox sandbox;
  std::mt19937 random = seeded();
  std::size_t edits = 0;
  for (const std::string& name : case_names()) {
    const std::string text = case_plan(name);
    const Value plan = json(text);
    if (plan["errored"].is_true()) continue;
    const Value report = report_of(text);
    for (const Value& change : plan["resource_changes"].items()) {
      const std::string_view address = change["address"].text();
      if (change["change"]["actions"].at(0).text() != "update" ||
          entry_of(report, address)["verdict"].text() != "spurious")
        continue;
      std::vector<const Value*> strings;
      collect_unchanged_strings(change["change"]["before"], change["change"]["after"], strings);
      std::shuffle(strings.begin(), strings.end(), random);
      for (const Value* string : std::span(strings).first(std::min<std::size_t>(strings.size(), 4))) {
        INFO(name << " " << string->key());
        CHECK(entry_of(report_of(edited_json(plan, string, "\"a real edit\"")), address)["verdict"].text() == "real");
        ++edits;
      }
    }
  }
  CHECK(edits > 200);
}

TEST_CASE("key order and layout change no report") {
  const Sandbox sandbox;
  std::mt19937 random = seeded();
  for (const std::string& name : case_names()) {
    INFO(name);
    const Words command{"check", "--format", "json"};
    CHECK(run_tool(command, shuffled_json(json(case_plan(name)), random)).out ==
          run_tool(command, case_plan(name)).out);
  }
}

TEST_CASE("rule order changes no verdict") {
  Words rules{"paths: [a], case: true", "paths: [a], rewrite: [{from: '^v', to: ''}]", "paths: [a], unordered: true",
              "paths: [a], alias: [[x, Y]]"};
  std::ranges::sort(rules);
  do {
    CHECK(verdict_under(rules, R"({"a":["vY","B"]})", R"({"a":["b","x"]})") == "spurious");
    CHECK(verdict_under(rules, R"({"a":["vY","B"]})", R"({"a":["b","z"]})") == "real");
  } while (std::next_permutation(rules.begin(), rules.end()));
}

TEST_CASE("normalising twice changes nothing") {
  using Type = ScalarFormat::Type;
  std::mt19937 random = seeded();
  const auto digits = [&](std::size_t length) { return random_text(random, "00112", length); };
  for (const auto& [type, letters] : {std::pair{Type::Decimal, "0011.9e-"},
                                      {Type::Duration, "0139.hmsPTH"},
                                      {Type::Quantity, "0125.kmGi"},
                                      {Type::Ip, "0aF::"},
                                      {Type::Timestamp, ""}}) {
    std::size_t parsed = 0;
    for (int round = 0; round < 3000; ++round) {
      const std::string text = type == Type::Timestamp
                                   ? fmt::format("2{}-{}-{}T{}:{}:{}.{}-{}:30", digits(3), digits(2), digits(2),
                                                 digits(2), digits(2), digits(2), digits(3), digits(2))
                                   : random_text(random, letters, 1 + random() % 6);
      const ScalarFormat format{type, "s"};
      const std::optional<std::string> once = canonical(text, format);
      if (!once) continue;
      ++parsed;
      if (canonical(*once, format) != once) FAIL(text << " became " << *once);
    }
    CHECK(parsed > 100);
  }
}

TEST_CASE("a secret planted anywhere under a mark appears in no output") {
  const Sandbox sandbox;
  std::mt19937 random = seeded();
  for (int round = 0; round < 40; ++round) {
    const std::string core = random_text(random, "abcdefghijkLMNOP0123456789", 12);
    const std::string secret = random_text(random, "\"\\<& ,", random() % 3) + core;
    std::string value = quote(secret);
    std::string mask = "true";
    for (auto depth = random() % 4; depth > 0; --depth) {
      const bool list = random() % 2 == 0;
      value = list ? "[1," + value + "]" : R"({"k":)" + value + "}";
      if (mask != "true" || random() % 2 == 0) mask = list ? "[false," + mask + "]" : R"({"k":)" + mask + "}";
    }
    const std::string holder = R"({"v":)" + value + "}";
    const std::string marks = R"({"v":)" + mask + "}";
    const Words homes{entry("acme_thing.home", "no-op", holder, holder,
                            R"(,"before_sensitive":)" + marks + R"(,"after_sensitive":)" + marks),
                      entry("acme_thing.home", "create", "null", holder, R"(,"after_sensitive":)" + marks),
                      update("acme_thing.home", holder, R"({"v":"new"})", R"(,"before_sensitive":)" + marks)};
    const std::string padded = random_text(random, "xy", random() % 3) + secret + "z";
    const std::string copies = fmt::format(
        R"({{"same":{0},"within":{1},"encoded":"{2}","document":{3},"map":{{{0}:1}},"list":[{{"a":{0}}}]}})",
        quote(secret), quote("see " + secret), base64(padded), quote(R"({"a":)" + quote(secret) + "}"));
    const std::string plan =
        plan_of({homes[random() % homes.size()], update("acme_thing.copy", R"({"document":"{\"a\":1}"})", copies)});
    std::vector<Words> commands{{"explain", "acme_thing.copy"}, {"rules", "suggest"}};
    for (const std::string& format : all_formats()) commands.push_back({"check", "--show", "all", "--format", format});
    for (const Words& command : commands) {
      const Result result = run_tool(command, plan);
      INFO(plan << "\n" << result.out << result.err);
      CHECK(result.status == 0);
      CHECK_FALSE(contains(result.out, core));
      CHECK_FALSE(contains(result.out, base64(padded)));
    }
  }
}

}  // namespace drifttool::testing
