#include <fmt/format.h>

#include <array>
#include <map>
#include <set>

#include "drifttool/support/percent.hpp"
#include "drifttool/support/text.hpp"
#include "findings.hpp"
#include "json_text.hpp"

namespace drifttool {
namespace {

// GitHub rejects a run with more.
constexpr std::size_t kMostResults = 25'000;

std::string uri_of(std::string_view file) {
  return percent_encoded(file, [](char c) { return is_alnum(c) || contains("/-_.~", {&c, 1}); });
}

Json rule_of(const std::string& check) {
  static const std::map<std::string_view, std::string_view> descriptions{
      {"dangerous-replace", "A replacement destroys something that is not disposable"},
      {"real", "A real planned change"},
      {"drift", "A real change made outside Terraform"},
      {"spurious", "A difference that means nothing"},
      {"note", "A remark on the check"},
      {"could-not-check", "A plan could not be checked"}};
  const auto known = descriptions.find(check);
  const Json description{
      {"text", known == descriptions.end() ? "The apply has the hazard " + check : std::string(known->second)}};
  return {
      {"id", check},
      {"shortDescription", description},
      {"fullDescription", description},
      {"help",
       {{"text",
         "Each result gives its cause and its fix. `drifttool explain ADDRESS` shows the rules that were tried."}}}};
}

Json result_of(const Finding& finding) {
  constexpr std::array kLevels{"error", "warning", "note"};
  const Json place{{"artifactLocation", {{"uri", uri_of(finding.location.file)}}},
                   {"region", {{"startLine", finding.location.line}}}};
  // SARIF reads [text](target) as a link.
  Json result{{"ruleId", finding.check},
              {"level", kLevels.at(static_cast<std::size_t>(finding.level))},
              {"message", {{"text", replace_all(finding.message, "](", "]\\(")}}},
              {"locations", Json::array({{{"physicalLocation", place}}})},
              {"partialFingerprints", {{"drifttool/v1", finding.fingerprint}}}};
  if (!finding.waiver.empty())
    result["suppressions"] = Json::array({{{"kind", "external"}, {"justification", finding.waiver}}});
  return result;
}

}  // namespace

std::string format_sarif(const Report& report, const Presentation& presentation) {
  std::vector<Finding> findings = findings_of(report, presentation);
  Json invocation{{"executionSuccessful", report.exit_code() != ExitCode::CouldNotCheck},
                  {"exitCode", static_cast<int>(report.exit_code())}};
  if (findings.size() > kMostResults) {
    const std::string remark = fmt::format("{} less important results are left out.", findings.size() - kMostResults);
    invocation["toolExecutionNotifications"] = Json::array({{{"message", {{"text", remark}}}}});
    findings.erase(findings.begin() + kMostResults, findings.end());
  }
  std::set<std::string> checks;
  for (const Finding& finding : findings) checks.insert(finding.check);
  Json rules = Json::array();
  for (const std::string& check : checks) rules.push_back(rule_of(check));

  std::string out =
      opened({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}}) + "\"runs\":[";
  out += opened({{"tool", {{"driver", {{"name", "drifttool"}, {"version", version()}, {"rules", rules}}}}},
                 {"invocations", Json::array({invocation})}});
  append_array(out += "\n\"results\":", findings, result_of);
  return out += "}]}\n";
}

}  // namespace drifttool
