#include "drifttool/classify/settings.hpp"

#include <algorithm>

#include "drifttool/support/text.hpp"

namespace drifttool {

const std::vector<std::string_view>& FailOn::words() {
  static const std::vector<std::string_view> all{"dangerous", "drift", "real", "any", "never"};
  return all;
}

void FailOn::add(std::string_view word) {
  any = any || word == "any";
  real = real || any || word == "real";
  dangerous = dangerous || real || word == "dangerous";
  drift = drift || real || word == "drift";
}

void FailOn::add(const FailOn& other) {
  for (const std::string& word : other.names()) add(word);
}

std::vector<std::string> FailOn::names() const {
  if (real) return {any ? "any" : "real"};
  if (dangerous && drift) return {"dangerous", "drift"};
  if (dangerous || drift) return {drift ? "drift" : "dangerous"};
  return {"never"};
}

bool unit_matches(const std::vector<std::string>& globs, std::string_view unit) {
  const std::string folder = std::string(unit) + "/";
  return std::ranges::any_of(globs, [&](const std::string& written) {
    const std::string glob = written.substr(written.starts_with("./") ? 2 : 0);
    return glob_matches(glob, folder) || glob_matches(glob + (glob.ends_with('/') ? "*" : "/*"), folder);
  });
}

bool Waiver::covers_unit(std::string_view unit) const {
  return std::ranges::all_of(units, [&](const std::vector<std::string>& globs) { return unit_matches(globs, unit); });
}

void Waivers::add(const Waiver& waiver) {
  by_address_.add(waiver.address.empty() ? std::string_view("*") : waiver.address, all_.size());
  all_.push_back(&waiver);
}

std::vector<const Waiver*> Waivers::matching(std::string_view unit, std::string_view address) const {
  std::vector<const Waiver*> found;
  for (const std::size_t index : by_address_.find(address)) {
    const Waiver& waiver = *all_[index];
    if (waiver.covers_unit(unit)) found.push_back(&waiver);
  }
  return found;
}

}  // namespace drifttool
