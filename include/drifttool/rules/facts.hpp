#pragma once

#include <optional>
#include <string>
#include <vector>

#include "drifttool/rules/condition.hpp"

namespace drifttool {

/// From the least to the most dangerous to destroy.
enum class ResourceClass { Disposable, Durable, Stateful };

struct Lock {
  Keys scope;
  Conditions when;
};

/// What is known of a resource type; see docs/rules.md.
struct Facts {
  std::optional<ResourceClass> declared_class;
  std::vector<Keys> unique;
  Conditions protection;
  std::vector<std::string> held_by;
  std::vector<Keys> handles;
  std::optional<Lock> locks;
  std::string same_as;
  std::vector<PathPattern> secret;
  std::vector<PathPattern> free_form;

  ResourceClass resource_class() const { return declared_class.value_or(ResourceClass::Durable); }
  /// Adds to the lists, and takes the rest from `later` where it says anything.
  void merge(const Facts& later);
};

struct TypeFacts {
  /// A type or a glob.
  std::string type;
  Facts facts;
  Node declaration;
};

TypeFacts parse_facts(const Node& member);

}  // namespace drifttool
