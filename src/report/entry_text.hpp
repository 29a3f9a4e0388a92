#pragma once

#include <string>

#include "drifttool/report/formats.hpp"
#include "layout.hpp"

namespace drifttool {

/// ANSI select-graphic-rendition codes.
namespace style {
inline constexpr std::string_view kBold = "1";
inline constexpr std::string_view kFaint = "2";
inline constexpr std::string_view kDanger = "1;31";
inline constexpr std::string_view kGood = "32";
inline constexpr std::string_view kCaution = "33";
}  // namespace style

/// Writes entries as plain text, for the text report and for the messages of the other formats.
class EntryText {
 public:
  EntryText(std::string& out, const Presentation& presentation) : out_(out), presentation_(presentation) {}

  void write(const Group& group);

  void heading(const Group& group);
  void diff(const DiffLine& line);
  /// Hazards, advice and remarks.
  void findings(const Entry& entry);

  std::string painted(std::string_view text, std::string_view style) const;

 private:
  void line(std::string_view text);
  /// Lines under a label, with prose wrapped and code left whole.
  void labelled(const std::string& label, std::size_t label_width, std::string_view text);

  std::string& out_;
  const Presentation& presentation_;
  std::string indent_;
};

}  // namespace drifttool
