#include "drifttool/value/decode.hpp"

#include "harness.hpp"

namespace drifttool::testing {
namespace {

using Decoder = std::optional<Value> (*)(std::string_view, Arena&);

bool same(Decoder decode, std::string_view a, std::string_view b) {
  const std::optional<Value> left = decode(a, arena());
  const std::optional<Value> right = decode(b, arena());
  return left && right && identical(*left, *right);
}

}  // namespace

TEST_CASE("JSON keeps numbers and refuses what it cannot keep") {
  CHECK(same(decode_json, R"({"a":"\u003c","b":1})", R"({ "b": 1, "a": "<" })"));
  CHECK_FALSE(same(decode_json, "[100000000000000000001]", "[100000000000000000002]"));
  CHECK_FALSE(decode_json(R"({"a":1,"a":2})", arena()));
  CHECK_FALSE(decode_json(std::string_view("{}\0{}", 5), arena()));
  CHECK(decode_json(std::string(256, '[') + std::string(256, ']'), arena()));
  CHECK_FALSE(decode_json(std::string(257, '[') + std::string(257, ']'), arena()));
}

TEST_CASE("YAML ignores layout but nothing that a reader could tell apart") {
  CHECK(same(decode_yaml, "a: x # note\nb: [1, 2]", "\"b\":\n- 1\n- 2\n\"a\": \"x\"\n"));
  CHECK(same(decode_yaml, "a: &x [1]\nb: *x", "a: [1]\nb: [1]"));
  for (const auto& [a, b] : {std::pair{"a: no", "a: 'no'"},
                             {"a: 010", "a: '010'"},
                             {"on: 1", "'on': 1"},
                             {"<<: {k: 1}\nk: 2", "k: 2\n<<: {k: 1}"},
                             {"a: 1.10", "a: 1.1"},
                             {"a: !Ref x", "a: x"},
                             {"a: null", "a: 'null'"},
                             {"a: 1\n---\nb: 2", "a: 1"},
                             {"a: 1\n---\nb: 2", "- a: 1\n- b: 2"},
                             {"#cloud-config\na: 1", "a: 1"},
                             {"## template: jinja\na: 1", "a: 1"},
                             {"one\ntwo", "one two"},
                             {"a: |\n  x\n", "a: |-\n  x\n"}}) {
    INFO(a);
    CHECK_FALSE(same(decode_yaml, a, b));
  }
}

TEST_CASE("YAML that would explode or never end is not decoded") {
  std::string bomb = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 40; ++i)
    bomb += replace_all(replace_all("aN: &aN [*aM, *aM]\n", "N", std::to_string(i)), "M", std::to_string(i - 1));
  CHECK_FALSE(decode_yaml(bomb, arena()));
  CHECK_FALSE(decode_yaml("&a [*a]", arena()));
  CHECK_FALSE(decode_yaml(",", arena()));
  CHECK_FALSE(decode_yaml(std::string(5000, '['), arena()));
}

TEST_CASE("XML ignores indentation and quoting only") {
  CHECK(same(decode_xml, "<a x='1' y='2'>\n  <b></b>\n</a>", R"(<a y="2" x="1"><b/></a>)"));
  for (const auto& [a, b] : {std::pair{"<a><b/><c/></a>", "<a><c/><b/></a>"},
                             {"<a>x y</a>", "<a>xy</a>"},
                             {"<a> </a>", "<a/>"},
                             {"<a>&#0;x</a>", "<a>&#0;y</a>"},
                             {"<a/><b/>", "<a/>"},
                             {"<a/>text", "<a/>"},
                             {"<a><?x y?></a>", "<a/>"},
                             {R"(<!DOCTYPE a [<!ENTITY e "1">]><a>&e;</a>)", "<a>&e;</a>"}}) {
    INFO(a);
    CHECK_FALSE(same(decode_xml, a, b));
  }
}

TEST_CASE("properties whose lines depend on each other are not decoded") {
  CHECK(same(decode_properties, "a = 1\r\n# c\r\nb=2", "b: 2\na=1\n"));
  for (const char* text : {"a=1\\\nb=2", "[section]\na=1", "a=1\na=2", "a b=1"})
    CHECK_FALSE(decode_properties(text, arena()));
}

}  // namespace drifttool::testing
