#include "pairing.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "drifttool/diff/scalar.hpp"
#include "drifttool/support/limits.hpp"
#include "drifttool/support/text.hpp"
#include "kinds.hpp"

namespace drifttool {
namespace {

// Comparing all with all is kept to lists this small (the product of the two sides' leftovers).
constexpr std::size_t kMostBlockTrials = 144;
constexpr std::size_t kMostComparisons = 4096;

// A hash that ignores whatever the rules might explain, order included. Guards are not consulted.
class LooseHash {
 public:
  explicit LooseHash(Differ& differ) : differ_(differ) {}

  // Zero for what may equal nothing.
  std::uint64_t operator()(const Value& value, Scope& scope, bool decoded = false, std::size_t depth = 0) const {
    const Rules& rules = scope.rules();
    if (value.is_empty() || value.is(Kind::Unknown) || depth > kMaxNesting || is_listed_default(value, rules)) return 0;
    if (value.is_scalar()) return of_scalar(value, scope, decoded, depth);
    std::uint64_t sum = 0;
    for (const Value& item : value.items()) {
      sum += value.is(Kind::Array) ? (*this)(item, scope, decoded, depth + 1) : of_member(item, scope, depth + 1);
    }
    return sum;
  }

  std::uint64_t of_member(const Value& member, Scope& holder, std::size_t depth = 0) const {
    Scope& scope = holder.child(member.key());
    if (std::ranges::any_of(scope.rules(), &Rule::computed)) return 0;
    const std::uint64_t hash = (*this)(member, scope, false, depth);
    return hash == 0 ? 0 : mix(std::hash<std::string_view>()(member.key()), hash);
  }

 private:
  std::uint64_t of_scalar(const Value& value, Scope& scope, bool decoded, std::size_t depth) const {
    for (const Rule* rule : scope.rules()) {
      if (!rule->document || decoded) continue;
      if (const std::optional<Value> inner = decode_document(value, *rule->document, differ_.arena())) {
        const std::string& dialect = rule->document->dialect;
        Scope& inside = scope.enclosed();
        return (*this)(*inner, dialect.empty() ? inside : inside.with_dialect(dialect, differ_.rules().inside(dialect)),
                       true, depth + 1);
      }
    }
    return mix(0, std::hash<std::string>()(normalise(value, scope.rules()).text));
  }

  Differ& differ_;
};

class Pairer {
 public:
  Pairer(Walk& walk, const Site& element)
      : walk_(walk),
        site_(element),
        before_(element.before.items()),
        after_(element.after.items()),
        loose_(walk.differ()),
        left_(before_.size()),
        right_(after_.size()),
        taken_(before_.size()) {
    std::iota(left_.begin(), left_.end(), std::size_t{0});
    std::iota(right_.begin(), right_.end(), std::size_t{0});
    pairing_.source.assign(after_.size(), Pairing::kNone);
    pairing_.exact.assign(after_.size(), false);
  }

  Pairing run(const std::vector<Keys>& key) {
    pair_common_ends();
    if (!key.empty()) {
      pair_by_hash([&](const Value& element) { return hash_of_key(element, key); });
      // The spelling of a key may differ in a way that only the walk can tell.
      pair_by_trial();
    } else {
      if (!is_single()) pair_by_hash(hash_of);
      if (!is_single()) pair_by_hash([&](const Value& element) { return loose_(element, *site_.scope); });
      if (!is_single()) pair_by_trial();
      if (!is_single()) pair_by_similarity();
      pair_the_rest();
    }
    pairing_.removed = left_;
    return std::move(pairing_);
  }

 private:
  bool is_single() const { return left_.size() == 1 && right_.size() == 1; }
  std::size_t combinations() const { return left_.size() * right_.size(); }

  void pair(std::size_t from, std::size_t to) {
    pairing_.source[to] = from;
    pairing_.exact[to] = identical(before_[from], after_[to]);
    taken_[from] = true;
  }
  bool is_free(std::size_t from, std::size_t to) const {
    return !taken_[from] && pairing_.source[to] == Pairing::kNone;
  }
  void drop_paired() {
    std::erase_if(left_, [&](std::size_t from) { return taken_[from]; });
    std::erase_if(right_, [&](std::size_t to) { return pairing_.source[to] != Pairing::kNone; });
  }

  void pair_common_ends() {
    const std::size_t shorter = std::min(before_.size(), after_.size());
    std::size_t head = 0;
    for (; head < shorter && identical(before_[head], after_[head]); ++head) pair(head, head);
    for (std::size_t tail = 1; head + tail <= shorter; ++tail) {
      if (!identical(before_[before_.size() - tail], after_[after_.size() - tail])) break;
      pair(before_.size() - tail, after_.size() - tail);
    }
    drop_paired();
  }

  std::uint64_t hash_of_key(const Value& element, const std::vector<Keys>& key) const {
    std::uint64_t hash = 0;
    for (const Keys& path : key) {
      Scope* scope = site_.scope;
      for (const std::string& step : path) scope = &scope->child(step);
      hash = mix(hash, loose_(single_value(element, path), *scope));
    }
    return hash;
  }

  // Equal hashes are paired in their order.
  template <typename Hash>
  void pair_by_hash(Hash hash) {
    if (combinations() == 0) return;
    std::unordered_map<std::uint64_t, std::size_t> first;
    std::vector<std::size_t> next(before_.size(), Pairing::kNone);
    first.reserve(left_.size());
    for (auto from = left_.rbegin(); from != left_.rend(); ++from) {
      const auto [slot, fresh] = first.try_emplace(hash(before_[*from]), *from);
      if (!fresh) next[*from] = std::exchange(slot->second, *from);
    }
    for (const std::size_t to : right_) {
      const auto slot = first.find(hash(after_[to]));
      if (slot != first.end() && slot->second != Pairing::kNone)
        pair(std::exchange(slot->second, next[slot->second]), to);
    }
    drop_paired();
  }

  void pair_by_trial() {
    if (combinations() == 0 || !site_.scope->is_live()) return;
    const bool blocks = after_[right_[0]].is_container() || before_[left_[0]].is_container();
    // Trials within trials would multiply with the depth.
    if (blocks ? walk_.in_trial() || combinations() > kMostBlockTrials : combinations() > kMostComparisons) return;
    for (const std::size_t to : right_) {
      for (const std::size_t from : left_) {
        if (is_free(from, to) && walk_.is_explained(site_.with(before_[from], after_[to]))) pair(from, to);
      }
    }
    drop_paired();
  }

  std::vector<std::uint64_t> member_hashes(const Value& element) const {
    std::vector<std::uint64_t> hashes;
    if (!element.is(Kind::Object)) return hashes;
    for (const Value& member : element.items()) hashes.push_back(loose_.of_member(member, *site_.scope));
    std::erase(hashes, 0);
    std::ranges::sort(hashes);
    return hashes;
  }

  void pair_by_similarity() {
    if (combinations() == 0 || combinations() > kMostComparisons) return;
    std::vector<std::vector<std::uint64_t>> lefts;
    lefts.reserve(left_.size());
    for (const std::size_t from : left_) lefts.push_back(member_hashes(before_[from]));
    std::vector<std::tuple<std::ptrdiff_t, std::size_t, std::size_t>> candidates;
    std::vector<std::uint64_t> shared;
    for (const std::size_t to : right_) {
      const std::vector<std::uint64_t> hashes = member_hashes(after_[to]);
      for (std::size_t i = 0; i < left_.size(); ++i) {
        shared.clear();
        std::ranges::set_intersection(lefts[i], hashes, std::back_inserter(shared));
        if (!shared.empty()) candidates.emplace_back(-std::ssize(shared), to, left_[i]);
      }
    }
    std::ranges::sort(candidates);
    for (const auto& [score, to, from] : candidates) {
      if (is_free(from, to)) pair(from, to);
    }
    drop_paired();
  }

  void pair_the_rest() {
    if (left_.size() == right_.size()) {
      for (std::size_t i = 0; i < left_.size(); ++i) pair(left_[i], right_[i]);
    }
    for (const std::size_t index : right_) {
      if (index < before_.size() && is_free(index, index) && has_unknown(after_[index])) pair(index, index);
    }
    drop_paired();
  }

  Walk& walk_;
  const Site& site_;
  std::span<const Value> before_;
  std::span<const Value> after_;
  LooseHash loose_;
  /// The indices not paired yet.
  std::vector<std::size_t> left_;
  std::vector<std::size_t> right_;
  std::vector<bool> taken_;
  Pairing pairing_;
};

}  // namespace

Pairing pair_elements(Walk& walk, const Site& element, const std::vector<Keys>& key) {
  return Pairer(walk, element).run(key);
}

}  // namespace drifttool
