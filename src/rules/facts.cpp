#include "drifttool/rules/facts.hpp"

namespace drifttool {
namespace {

template <typename Item>
void append(std::vector<Item>& to, const std::vector<Item>& more) {
  to.insert(to.end(), more.begin(), more.end());
}

}  // namespace

void Facts::merge(const Facts& later) {
  if (later.declared_class) declared_class = later.declared_class;
  if (!later.unique.empty()) unique = later.unique;
  if (later.locks) locks = later.locks;
  if (!later.same_as.empty()) same_as = later.same_as;
  append(protection, later.protection);
  append(held_by, later.held_by);
  append(handles, later.handles);
  append(secret, later.secret);
  append(free_form, later.free_form);
}

TypeFacts parse_facts(const Node& member) {
  member.allow_keys(
      {"class", "unique", "protection", "held_by", "handles", "locks", "same_as", "secret", "free_form", "legacy"});
  Facts facts;
  if (const Node word = member["class"]) {
    facts.declared_class = static_cast<ResourceClass>(word.choice({"disposable", "durable", "stateful"}));
  }
  facts.unique = parse_keys_list(member["unique"]);
  facts.protection = parse_conditions(member["protection"]);
  facts.held_by = member["held_by"].texts();
  facts.handles = parse_keys_list(member["handles"]);
  facts.same_as = member["same_as"].text();
  facts.secret = PathPattern::parse_list(member["secret"]);
  facts.free_form = PathPattern::parse_list(member["free_form"]);
  if (const Node lock = member["locks"]) {
    lock.allow_keys({"scope", "when"});
    facts.locks = {parse_keys(lock.required("scope").text(), lock), parse_conditions(lock["when"])};
  }
  return {std::string(member.name()), facts, member};
}

}  // namespace drifttool
