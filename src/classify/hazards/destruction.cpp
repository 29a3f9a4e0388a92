#include <fmt/format.h>

#include "drifttool/support/text.hpp"
#include "hazards.hpp"

namespace drifttool {
namespace {

std::string way_to_keep(Analysis& analysis, const Item& item) {
  const Change& change = *item.change;
  if (!change.deposed.empty())
    return "This object was left by an interrupted replacement. Check that nothing in it is needed.";
  if (change.reason == "replace_because_tainted") {
    return "If the object is sound, keep it:\nterraform untaint " +
           shell_word(analysis.redactor.address(change.address));
  }
  if (change.reason == "replace_by_request") return "Plan without -replace, or back the data up first.";
  if (change.reason == "replace_by_triggers") return "Take it off replace_triggered_by, or back the data up first.";
  if (replaces(change.action))
    return "Undo what forces the replacement, or back the data up and restore it afterwards.";
  // A removed block takes no instance keys, and only a resource that is gone from the configuration.
  if (change.reason != "delete_because_no_resource_config" && change.reason != "delete_because_no_module") {
    return "Keep it in the configuration, or let go of it without destroying it:\nterraform state rm " +
           shell_word(analysis.redactor.address(change.address));
  }
  return fmt::format(
      "Put it back, or let go of it without destroying it:\nremoved {{\n  from = {}\n  lifecycle {{ destroy = false "
      "}}\n}}",
      without_keys(change.address));
}

}  // namespace

void find_destruction(Analysis& analysis) {
  for (Item& item : analysis.changes) {
    if (!item.destroys() || item.is_disposable() || item.has_error("data-loss")) continue;
    if (item.facts().resource_class() == ResourceClass::Stateful) {
      item.raise("data-loss", true, "The data or identity that it holds is destroyed with it.",
                 way_to_keep(analysis, item));
    } else if (item.change->action == Action::Delete && !item.has_error("destroys")) {
      item.raise("destroys", true, "It is deleted, and its type is not declared disposable.",
                 way_to_keep(analysis, item));
    }
  }
}

}  // namespace drifttool
