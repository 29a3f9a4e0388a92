#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "drifttool/plan/address.hpp"
#include "drifttool/plan/plan.hpp"
#include "drifttool/value/path.hpp"

namespace drifttool {

/// A resource or module that an expression refers to.
struct Reference {
  /// Absolute, with instance keys up to the first that the configuration does not tell.
  std::string address;
  /// The instance with the referrer's own key, where the expression uses count.index or each.
  std::string likely_instance;
  /// Empty if the configuration does not tell.
  std::string_view attribute;
};

/// What an attribute refers to, through module variables and outputs.
struct Trail {
  std::vector<Reference> references;
  /// No expression is recorded: the attribute is computed, or set in a dynamic block.
  bool missing = true;
  /// It passes through a local, which a plan does not describe.
  bool broken = false;
};

/// A `depends_on` that holds a resource back.
struct DependsOn {
  /// The resource or module call that it is written on.
  std::string written_on;
  std::string target;
};

/// The plan's `configuration`, parsed on first use.
class Configuration {
 public:
  explicit Configuration(const Plan& plan) : plan_(plan) {}

  /// Whether an expression sets the attribute. False proves nothing: a dynamic block leaves no trace.
  bool sets(std::string_view address, PathView path);
  /// The key of its provider configuration, without the module that older plans put before it.
  std::string_view provider_of(std::string_view address);
  /// An empty path traces the whole resource. `output.NAME` is a root output.
  Trail trace(std::string_view address, PathView path);
  std::vector<DependsOn> depends_on(std::string_view address);

  /// Adds the values of sensitive variables, which carry no mark.
  void collect_sensitive_variables(std::vector<std::string_view>& marked);
  /// The source of each module call that leads to a resource, by the call's dotted path.
  void collect_module_sources(std::string_view address, std::map<std::string, std::string>& sources);

 private:
  class Tracer;
  /// A module instance, as the calls that lead to it.
  struct Call {
    const Value* call;
    const Value* module;
    AddressPart part;
    /// The instance's address with a final dot.
    std::string prefix;
    /// Whether `prefix` has every key.
    bool exact;
  };
  using Calls = std::vector<Call>;

  const Value& root();
  Calls calls_to(const std::vector<AddressPart>& modules);
  static void enter(Calls& calls, AddressPart part);
  const Value& block_of(std::string_view address);
  const Value& resource_in(const Value& module, std::string_view resource);

  const Plan& plan_;
  std::optional<Value> root_;
  std::unordered_map<const Value*, std::unordered_map<std::string_view, const Value*>> resources_;
};

}  // namespace drifttool
