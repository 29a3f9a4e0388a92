#include "drifttool/diff/scalar.hpp"
#include "harness.hpp"

namespace drifttool::testing {

TEST_CASE("typed scalars have one spelling") {
  using Type = ScalarFormat::Type;
  struct Row {
    Type type;
    const char* text;
    const char* spelling;
  };
  for (const Row& row : std::vector<Row>{{Type::Decimal, "8.0", "8"},
                                         {Type::Decimal, "100", "100"},
                                         {Type::Decimal, "1e+06", "1000000"},
                                         {Type::Decimal, "-.50", "-0.5"},
                                         {Type::Decimal, "-0.0", "0"},
                                         {Type::Decimal, "0644", "none"},
                                         {Type::Decimal, "1.2.3", "none"},
                                         {Type::Decimal, ".", "none"},
                                         {Type::Duration, "2h30m", "9000s"},
                                         {Type::Duration, "PT30M", "1800s"},
                                         {Type::Duration, "P30M", "none"},
                                         {Type::Duration, "P1DT1.5S", "86401.5s"},
                                         {Type::Duration, "1M", "none"},
                                         {Type::Duration, "72", "none"},
                                         {Type::Duration, "250ms", "0.25s"},
                                         {Type::Duration, "-1s", "none"},
                                         {Type::Quantity, "1G", "1000000000"},
                                         {Type::Quantity, "1Gi", "1073741824"},
                                         {Type::Quantity, "500m", "0.5"},
                                         {Type::Quantity, "1K", "none"},
                                         {Type::Quantity, "1e3", "1000"},
                                         {Type::Quantity, "99999999999999999999999Ei", "none"},
                                         {Type::Timestamp, "2031-01-01T01:30:00.50+02:00", "2030-12-31T23:30:00.5Z"},
                                         {Type::Timestamp, "2031-02-30T00:00:00Z", "none"},
                                         {Type::Timestamp, "2031-01-01T00:00:00", "none"},
                                         {Type::Ip, "2001:DB8:0::0/64", "2001:db8::/64"},
                                         {Type::Ip, "10.0.0.1", "none"}}) {
    INFO(row.text);
    CHECK(canonical(row.text, {row.type, ""}).value_or("none") == row.spelling);
  }
  CHECK(canonical("72", {Type::Duration, "m"}).value_or("none") == "4320s");
  CHECK(canonical("2031-01-01T00:00:59.9Z", {Type::Timestamp, "", ScalarFormat::Precision::Minute}).value_or("none") ==
        "2031-01-01T00:00:00Z");
}

}  // namespace drifttool::testing
