#include "drifttool/support/pattern.hpp"

#include <re2/re2.h>

#include <mutex>

namespace drifttool {
namespace {

re2::StringPiece piece(std::string_view text) {
  return {text.data(), text.size()};
}

}  // namespace

class Pattern::Compiled {
 public:
  explicit Compiled(std::string_view source) : source_(source) {}
  const std::string& source() const { return source_; }
  const RE2& get() {
    std::call_once(once_, [this] { expression_.emplace(source_, RE2::Quiet); });
    return *expression_;
  }

 private:
  std::string source_;
  std::once_flag once_;
  std::optional<RE2> expression_;
};

Pattern::Pattern(std::string_view source) : compiled_(std::make_shared<Compiled>(source)) {}

std::string Pattern::literal(std::string_view text) {
  return RE2::QuoteMeta(piece(text));
}

const std::string& Pattern::source() const {
  return compiled_->source();
}

std::string Pattern::error(std::string_view replacement) const {
  const RE2& expression = compiled_->get();
  std::string message = expression.error();
  if (expression.ok()) expression.CheckRewriteString(piece(replacement), &message);
  return message;
}

bool Pattern::matches(std::string_view text) const {
  return RE2::FullMatch(piece(text), compiled_->get());
}

bool Pattern::occurs_in(std::string_view text) const {
  return RE2::PartialMatch(piece(text), compiled_->get());
}

std::optional<std::vector<std::string_view>> Pattern::groups(std::string_view text) const {
  const RE2& expression = compiled_->get();
  const int count = expression.NumberOfCapturingGroups() + 1;
  std::vector<re2::StringPiece> found(static_cast<std::size_t>(count));
  if (!expression.Match(piece(text), 0, text.size(), RE2::ANCHOR_BOTH, found.data(), count)) return std::nullopt;
  std::vector<std::string_view> groups;
  groups.reserve(found.size());
  for (const re2::StringPiece& group : found) groups.emplace_back(group.data(), group.size());
  return groups;
}

std::optional<std::size_t> Pattern::group_named(const std::string& name) const {
  const auto& names = compiled_->get().NamedCapturingGroups();
  const auto found = names.find(name);
  if (found == names.end()) return std::nullopt;
  return static_cast<std::size_t>(found->second);
}

bool Pattern::replace_all(std::string& text, std::string_view replacement) const {
  return RE2::GlobalReplace(&text, compiled_->get(), piece(replacement)) > 0;
}

}  // namespace drifttool
