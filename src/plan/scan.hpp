#pragma once

#include <simdjson.h>

#include <string_view>

#include "drifttool/plan/plan.hpp"
#include "drifttool/value/builder.hpp"

namespace drifttool {

namespace json = simdjson::ondemand;

/// Starts scanning text that lies inside a Buffer.
json::document scan(json::parser& parser, std::string_view text);

/// Steps over a value and returns its text.
std::string_view slice_of(json::value value);

/// Copies a name or an address, which may be null, into the plan.
std::string_view text_of(json::value value, const Plan& plan);

[[noreturn]] void refuse_damaged(std::string_view cause, std::size_t offset);

/// Turns slices of one document into values.
class SliceParser {
 public:
  explicit SliceParser(Arena& arena) : builder_(arena) {}

  /// Where the document starts in memory and in the input, for the byte offsets of messages.
  void set_origin(const char* start, std::size_t offset) {
    start_ = start;
    offset_ = offset;
  }
  std::size_t offset_of(const char* place) const { return offset_ + static_cast<std::size_t>(place - start_); }

  Value parse(std::string_view slice);

 private:
  template <typename Source>
  void add(Source& source);

  json::parser parser_;
  ValueBuilder builder_;
  const char* start_ = nullptr;
  std::size_t offset_ = 0;
};

}  // namespace drifttool
