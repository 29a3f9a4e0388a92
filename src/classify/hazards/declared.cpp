#include <algorithm>
#include <map>

#include "drifttool/support/text.hpp"
#include "drifttool/value/key_path_set.hpp"
#include "hazards.hpp"

namespace drifttool {
namespace {

std::string_view action_word(Action action) {
  if (replaces(action)) return "replace";
  if (action == Action::Create) return "create";
  if (action == Action::Delete) return "delete";
  return action == Action::Update ? "update" : "";
}

// Negative if `a` is less. Runs of digits compare as numbers; nothing if the texts differ in anything else.
std::optional<int> compare_versions(std::string_view a, std::string_view b) {
  const auto take_digits = [](std::string_view& text) {
    std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    while (digits.size() > 1 && digits[0] == '0') digits.remove_prefix(1);
    return std::pair(digits.size(), digits);
  };
  while (!a.empty() && !b.empty()) {
    if (is_digit(a[0]) && is_digit(b[0])) {
      const auto left = take_digits(a);
      const auto right = take_digits(b);
      if (left != right) return left < right ? -1 : 1;
    } else if (a[0] == b[0]) {
      a.remove_prefix(1);
      b.remove_prefix(1);
    } else {
      return std::nullopt;
    }
  }
  return 0;
}

bool all_same(const std::vector<const Value*>& before, const std::vector<const Value*>& after) {
  return std::ranges::equal(before, after, [](const Value* a, const Value* b) {
    return identical(*a, *b) || (a->is_unset() && b->is_unset());
  });
}

// One hazard rule against one entry. Values are raw and paired by index, as the provider will send them.
class Match {
 public:
  Match(Analysis& analysis, const Item& item, const Rule& rule)
      : analysis_(analysis), item_(item), rule_(rule), hazard_(*rule.hazard) {}

  bool found(Scope& root) {
    const Place before{&item_.change->before};
    const Place after{&item_.change->after};
    return found_at(root, before, after, before, after) && has_dependant();
  }

 private:
  bool found_at(Scope& scope, const Place& before, const Place& after, const Place& holder_before,
                const Place& holder_after) {
    if (!scope.is_live()) return false;
    // A replacement or a trigger can leave the resource as a whole without any difference.
    if (!path_.empty() && identical(*before.value, *after.value)) return false;
    if (before.value->is(Kind::Array) || after.value->is(Kind::Array))
      return found_in_list(scope, before, after, holder_before, holder_after);
    if (!scope.rules().empty() && holds(before, after, holder_before, holder_after)) return true;
    bool found = false;
    for_each_member_pair(
        *before.value, *after.value, [&](std::string_view key, const Value& old_value, const Value& new_value) {
          path_.push_back({key});
          const Value& planned = after.value->is(Kind::Unknown) ? *after.value : new_value;
          found = found || found_at(scope.child(key), {&old_value, &before}, {&planned, &after}, before, after);
          path_.pop_back();
        });
    return found;
  }

  bool found_in_list(Scope& scope, const Place& before, const Place& after, const Place& holder_before,
                     const Place& holder_after) {
    const auto found_in = [&](const Value& old_value, const Value& new_value) {
      const Value& planned = after.value->is(Kind::Unknown) ? *after.value : new_value;
      return found_at(scope, {&old_value, before.parent}, {&planned, after.parent}, holder_before, holder_after);
    };
    if (hazard_.pair_by.empty() || scope.rules().empty()) {
      for (std::size_t i = 0; i < std::max(before.value->items().size(), after.value->items().size()); ++i) {
        if (found_in(before.value->at(i), after.value->at(i))) return true;
      }
      return false;
    }
    std::multimap<std::string_view, const Value*> unpaired;
    for (const Value& element : before.value->items()) unpaired.emplace(element[hazard_.pair_by].text(), &element);
    for (const Value& element : after.value->items()) {
      const auto partner = unpaired.extract(element[hazard_.pair_by].text());
      if (found_in(partner.empty() ? kAbsent : *partner.mapped(), element)) return true;
    }
    return std::ranges::any_of(unpaired, [&](const auto& left) { return found_in(*left.second, kAbsent); });
  }

  bool holds(const Place& before, const Place& after, const Place& holder_before, const Place& holder_after) {
    const Change& change = *item_.change;
    const auto stays = [&](const RelativePath& path) { return all_same(path.all(before), path.all(after)); };
    const auto matches = [&](const Place& side) {
      return side.value->is_empty() || rule_.matches->matches(side.value->text());
    };
    return !any_covers(rule_.except_paths, path_) &&
           (change.before.is_missing() || all_hold(rule_.when, holder_before)) &&
           (change.after.is_missing() || all_hold(rule_.when, holder_after)) &&
           (!rule_.matches || (matches(before) && matches(after))) && all_hold(hazard_.before, before) &&
           all_hold(hazard_.after, after) &&
           (!hazard_.decreases || compare_versions(after.value->text(), before.value->text()).value_or(0) < 0) &&
           std::ranges::none_of(hazard_.changed, stays) && std::ranges::all_of(hazard_.unchanged, stays) &&
           (!hazard_.only_real || is_real());
  }

  bool is_real() {
    if (!real_) {
      real_.emplace();
      for (const Diff& diff : item_.diffs.list) {
        if (diff.is_real()) real_->add(diff.path);
      }
    }
    return real_->overlaps(path_);
  }

  bool has_dependant() const {
    if (!hazard_.dependant) return true;
    const Dependant& wanted = *hazard_.dependant;
    return std::ranges::any_of(users_of(analysis_, item_, wanted.types), [&](const Resource* user) {
      const auto stays = [&](const Keys& keys) {
        return user->change == nullptr ||
               all_same(values_at(user->change->before, keys), values_at(user->change->after, keys));
      };
      return std::ranges::none_of(wanted.changed, stays) && std::ranges::all_of(wanted.unchanged, stays);
    });
  }

  Analysis& analysis_;
  const Item& item_;
  const Rule& rule_;
  const HazardRule& hazard_;
  Path path_;
  std::optional<KeyPathSet> real_;
};

bool is_error_by_default(std::string_view id) {
  const auto* builtin = std::ranges::find(kBuiltinHazards, id);
  return builtin < std::ranges::find(kBuiltinHazards, "apply-fails");
}

}  // namespace

void find_declared_hazards(Analysis& analysis) {
  std::map<const Rule*, Scope> scopes;
  for (Item& item : analysis.changes) {
    if (item.change->is_data) continue;
    for (const Rule* rule : item.rules->hazards) {
      const HazardRule& hazard = *rule->hazard;
      if (std::ranges::count(hazard.actions, action_word(item.change->action)) == 0) continue;
      auto scope = scopes.find(rule);
      if (scope == scopes.end()) scope = scopes.try_emplace(rule, Rules{rule}).first;
      if (!Match(analysis, item, *rule).found(scope->second)) continue;
      item.raise(hazard.id, hazard.severity ? *hazard.severity == Severity::Error : is_error_by_default(hazard.id),
                 rule->why, rule->fix);
      item.diffs.used.push_back(rule);
    }
  }
}

}  // namespace drifttool
