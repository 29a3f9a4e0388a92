#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <initializer_list>

#include "drifttool/diff/scalar.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

// Amounts are exact whole numbers of billionths; anything else does not parse.
__extension__ using Amount = __int128;
using Text = std::optional<std::string>;

constexpr Amount kBillion = 1'000'000'000;

int to_int(std::string_view digits) {
  int number = 0;
  digits.remove_prefix(digits.starts_with('+') ? 1 : 0);
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

Text canonical_decimal(std::string_view text) {
  // A leading zero may mean octal, as in a file mode.
  static const Pattern form(R"(([-+]?)(0|[1-9]\d*|)(?:\.(\d*))?(?:[eE]([-+]?\d{1,2}))?)");
  const auto parts = form.groups(text);
  if (!parts || ((*parts)[2].empty() && (*parts)[3].empty())) return std::nullopt;
  const int exponent = to_int((*parts)[4]);
  const std::string zeros(static_cast<std::size_t>(std::abs(exponent)) + 1, '0');
  std::string digits = fmt::format("{0}{1}{2}{0}", zeros, (*parts)[2], (*parts)[3]);
  digits.insert(static_cast<std::size_t>(std::ssize(zeros) + std::ssize((*parts)[2]) + exponent), ".");
  digits.erase(digits.find_last_not_of('0') + 1);
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.find('.') - 1));
  if (digits.ends_with('.')) digits.pop_back();
  return (*parts)[1] == "-" && digits != "0" ? "-" + digits : digits;
}

// `number` is digits with at most one point.
std::optional<Amount> times(std::string_view number, Amount unit) {
  constexpr std::size_t kMostDigits = 30;
  if (number.size() > kMostDigits || number.find_first_of("0123456789") == std::string_view::npos) return std::nullopt;
  Amount digits = 0;
  Amount divisor = 0;
  for (const char c : number) {
    if (c == '.' && divisor != 0) return std::nullopt;
    divisor = c == '.' ? 1 : divisor * 10;
    if (c != '.') digits = digits * 10 + (c - '0');
  }
  divisor = std::max<Amount>(divisor, 1);
  constexpr Amount kLargest = Amount{1} << 120U;
  if (digits > kLargest / unit || digits * unit % divisor != 0) return std::nullopt;
  return digits * unit / divisor;
}

using Units = std::initializer_list<std::pair<std::string_view, Amount>>;

// Adds up a run of numbers with units, such as 1h30m.
std::optional<Amount> total_of(std::string_view text, Units units) {
  constexpr std::size_t kLongest = 100;
  if (text.size() > kLongest) return std::nullopt;
  Amount total = 0;
  while (!text.empty()) {
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
    text.remove_prefix(number.size());
    const std::string_view name = text.substr(0, text.find_first_of("0123456789."));
    text.remove_prefix(name.size());
    const auto* unit = std::ranges::find(units, name, &Units::value_type::first);
    const std::optional<Amount> amount = unit == units.end() ? std::nullopt : times(number, unit->second);
    if (!amount) return std::nullopt;
    total += *amount;
  }
  return total;
}

Text canonical_duration(std::string_view text, const std::string& bare_unit) {
  constexpr Amount kMinute = 60 * kBillion;
  constexpr Amount kHour = 60 * kMinute;
  constexpr Amount kDay = 24 * kHour;
  static const Pattern iso(R"(P(?:0Y)?(?:0M)?((?:[\d.]+[WD])*)(?:T((?:[\d.]+[HMS])+))?)");
  if (text.empty() || text == "P") return std::nullopt;
  std::string spelled(text);
  if (const auto parts = iso.groups(text)) {
    spelled = lower_case((*parts)[1]) + lower_case((*parts)[2]);
  } else if (text.find_first_not_of("0123456789.") == std::string_view::npos) {
    spelled += text == "0" ? "s" : bare_unit;
  }
  const std::optional<Amount> total = total_of(spelled, {{"ns", 1},
                                                         {"us", 1000},
                                                         {"µs", 1000},
                                                         {"ms", 1'000'000},
                                                         {"s", kBillion},
                                                         {"m", kMinute},
                                                         {"h", kHour},
                                                         {"d", kDay},
                                                         {"w", 7 * kDay}});
  return total ? Text(*canonical_decimal(fmt::format("{}e-9", *total)) + "s") : std::nullopt;
}

Text canonical_quantity(std::string_view text) {
  static const Pattern form(R"([\d.]+(?:[numkMGTPE]|[KMGTPE]i))");
  if (!form.matches(text)) return canonical_decimal(text);
  constexpr Amount kOne = kBillion;
  const std::optional<Amount> total = total_of(text, {{"n", 1},
                                                      {"u", 1000},
                                                      {"m", 1'000'000},
                                                      {"k", kOne * 1000},
                                                      {"M", kOne * 1'000'000},
                                                      {"G", kOne * kBillion},
                                                      {"T", kOne * kBillion * 1000},
                                                      {"P", kOne * kBillion * 1'000'000},
                                                      {"E", kOne * kBillion * kBillion},
                                                      {"Ki", kOne << 10U},
                                                      {"Mi", kOne << 20U},
                                                      {"Gi", kOne << 30U},
                                                      {"Ti", kOne << 40U},
                                                      {"Pi", kOne << 50U},
                                                      {"Ei", kOne << 60U}});
  return total ? canonical_decimal(fmt::format("{}e-9", *total)) : std::nullopt;
}

Text canonical_timestamp(std::string_view text, ScalarFormat::Precision precision) {
  namespace chrono = std::chrono;
  static const Pattern form(
      R"((\d{4})-(\d\d)-(\d\d)[Tt ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d*?)0*)?)?(?:[Zz]|([-+])(\d\d):?([0-5]\d)))");
  const auto parts = form.groups(text);
  if (!parts) return std::nullopt;
  const auto field = [&](std::size_t group) { return to_int((*parts)[group]); };
  const chrono::year_month_day date = chrono::year(field(1)) / field(2) / field(3);
  if (!date.ok()) return std::nullopt;
  const int offset = (field(9) * 60 + field(10)) * ((*parts)[8] == "-" ? -1 : 1);
  const auto instant = chrono::sys_days(date) + chrono::minutes(field(4) * 60 + field(5) - offset);
  const auto day = chrono::floor<chrono::days>(instant);
  const chrono::year_month_day utc(day);
  const auto minutes = (instant - day).count();
  const std::string_view fraction = precision == ScalarFormat::Precision::Exact ? (*parts)[7] : "";
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}{}{}Z", int{utc.year()}, unsigned{utc.month()},
                     unsigned{utc.day()}, minutes / 60, minutes % 60,
                     precision == ScalarFormat::Precision::Minute ? 0 : field(6), fraction.empty() ? "" : ".",
                     fraction);
}

Text canonical_ip(std::string_view text) {
  const std::string address(text.substr(0, text.find('/')));
  in6_addr parsed{};
  std::array<char, INET6_ADDRSTRLEN> spelled{};
  if (address.find('\0') != std::string::npos || inet_pton(AF_INET6, address.c_str(), &parsed) != 1)
    return std::nullopt;
  return inet_ntop(AF_INET6, &parsed, spelled.data(), spelled.size()) + std::string(text.substr(address.size()));
}

}  // namespace

std::optional<std::string> canonical(std::string_view text, const ScalarFormat& format) {
  switch (format.type) {
    case ScalarFormat::Type::Decimal: return canonical_decimal(text);
    case ScalarFormat::Type::Text: return std::string(text);
    case ScalarFormat::Type::Duration: return canonical_duration(text, format.unit);
    case ScalarFormat::Type::Quantity: return canonical_quantity(text);
    case ScalarFormat::Type::Timestamp: return canonical_timestamp(text, format.precision);
    case ScalarFormat::Type::Ip: return canonical_ip(text);
  }
  return std::nullopt;
}

}  // namespace drifttool
