#include "secret_index.hpp"

#include <algorithm>
#include <cstring>

#include "drifttool/support/digest.hpp"
#include "drifttool/support/percent.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

std::string json_escaped(std::string_view secret) {
  const std::string quoted = quote(secret);
  return quoted.substr(1, quoted.size() - 2);
}

// As Terraform's jsonencode writes it.
std::string html_safe(const std::string& escaped) {
  return replace_all(replace_all(replace_all(escaped, "<", "\\u003c"), ">", "\\u003e"), "&", "\\u0026");
}

bool is_unreserved(char c) {
  return is_alnum(c) || c == '-' || c == '_' || c == '.' || c == '~';
}

// The characters that the secret alone decides, when it starts `shift` bytes into a group of three.
std::string base64_core(std::string_view secret, std::size_t shift) {
  const std::size_t first = (shift * 8 + 5) / 6;
  return base64(std::string(shift, '\0').append(secret)).substr(first, (shift + secret.size()) * 8 / 6 - first);
}

}  // namespace

SecretIndex::SecretIndex(std::vector<std::string_view> secrets, Arena& arena) {
  std::ranges::sort(secrets);
  secrets.erase(std::unique(secrets.begin(), secrets.end()), secrets.end());
  for (const std::string_view whole : secrets) {
    // Its start stands for a long secret, which bounds the work at each position of a text.
    const std::string_view secret = whole.substr(0, character_start(whole, kLongest));
    // Indenting a secret of several lines leaves each line as it was.
    if (contains(whole, "\n"))
      add(trim(std::ranges::max(split(whole, "\n"), {}, &std::string_view::size)).substr(0, kLongest));
    add(secret);
    add(trim(secret));
    if (secret.size() < kShortest) {
      short_.insert(arena.copy(base64(secret)));
      continue;
    }
    for (std::size_t shift = 0; shift < 3; ++shift) add(arena.copy(base64_core(secret, shift)));
    if (std::ranges::all_of(secret, is_unreserved)) continue;
    const std::string escaped = json_escaped(secret);
    const std::string in_url = percent_encoded(secret, is_unreserved);
    for (const std::string& form :
         {escaped, html_safe(escaped), json_escaped(html_safe(escaped)), in_url, replace_all(in_url, "%20", "+")}) {
      if (form != secret) add(arena.copy(form));
    }
  }
  std::ranges::sort(long_);
  long_.erase(std::unique(long_.begin(), long_.end(),
                          [](std::string_view kept, std::string_view next) { return next.starts_with(kept); }),
              long_.end());
  if (!long_.empty()) starts_.resize(std::size_t{1} << kFilterBits);
  for (const std::string_view form : long_) starts_[filter_slot(form.data())] = true;
}

void SecretIndex::add(std::string_view form) {
  if (form.size() >= kShortest) {
    long_.push_back(form);
  } else if (!form.empty()) {
    short_.insert(form);
  }
}

std::size_t SecretIndex::filter_slot(const char* start) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, start, kShortest);
  return mix(0, bytes) >> (64 - kFilterBits);
}

bool SecretIndex::contains_secret(std::string_view text) const {
  for (; !long_.empty() && text.size() >= kShortest; text.remove_prefix(1)) {
    if (!starts_[filter_slot(text.data())]) continue;
    const auto after = std::ranges::upper_bound(long_, text);
    if (after != long_.begin() && text.starts_with(after[-1])) return true;
  }
  return false;
}

}  // namespace drifttool
