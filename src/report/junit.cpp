#include <pugixml.hpp>
#include <sstream>

#include "drifttool/support/text.hpp"
#include "findings.hpp"
#include "wording.hpp"

namespace drifttool {
namespace {

class Suite {
 public:
  Suite(pugi::xml_node parent, std::string name) : node_(parent.append_child("testsuite")), name_(std::move(name)) {
    node_.append_attribute("name") = name_.c_str();
    for (const char* count : {"tests", "failures", "errors", "skipped"}) node_.append_attribute(count) = 0;
  }

  /// `outcome` is failure, error, skipped or system-out.
  pugi::xml_node add(const std::string& name, const std::string& outcome, const std::string& message,
                     const std::string& detail) {
    pugi::xml_node test = node_.append_child("testcase");
    test.append_attribute("classname") = name_.c_str();
    test.append_attribute("name") = name.c_str();
    pugi::xml_node result = test.append_child(outcome.c_str());
    if (outcome != "system-out") result.append_attribute("message") = message.c_str();
    result.text() = detail.c_str();
    for (const std::string& count : {std::string("tests"), outcome == "skipped" ? outcome : outcome + "s"}) {
      for (const pugi::xml_node holder : {node_, node_.parent()}) {
        pugi::xml_attribute counter = holder.attribute(count.c_str());
        counter.set_value(counter.as_uint() + 1);
      }
    }
    return test;
  }

 private:
  pugi::xml_node node_;
  std::string name_;
};

void add_plan(pugi::xml_node suites, const PlanReport& plan, const Presentation& presentation) {
  Suite suite(suites, plan_name(plan));
  bool any_failed = false;
  PlanReport::for_each_entry(plan, [&](const Entry& entry) {
    std::string outcome = entry.waived ? "skipped" : "system-out";
    if (entry.gate != ExitCode::Passed) outcome = "failure";
    any_failed = any_failed || entry.gate != ExitCode::Passed;
    const std::string message = entry.waived ? printable(entry.waiver) : std::string(name_of(entry.verdict));
    pugi::xml_node test = suite.add(printable(entry.address + " (" + entry.summary + ")"), outcome, message,
                                    plain_text(entry, presentation));
    if (entry.location && entry.location->exact)
      test.append_attribute("file") = printable(entry.location->file).c_str();
  });
  // The plan itself is a test too: it can be unreadable, partial or empty.
  std::string outcome = plan.exit_code != ExitCode::Passed && !any_failed ? "failure" : "system-out";
  if (!plan.error.empty()) outcome = "error";
  const std::string detail = printable(plan.error + join(plan.notes, " "));
  suite.add("the plan", outcome, detail, detail);
}

}  // namespace

std::string format_junit(const Report& report, const Presentation& presentation) {
  pugi::xml_document document;
  pugi::xml_node suites = document.append_child("testsuites");
  suites.append_attribute("name") = "drifttool";
  for (const char* count : {"tests", "failures", "errors"}) suites.append_attribute(count) = 0;
  for (const PlanReport& plan : report.plans) add_plan(suites, plan, presentation);
  for (const std::string& error : report.errors)
    Suite(suites, "drifttool").add("the run", "error", printable(error), "");
  std::ostringstream out;
  document.save(out, "  ");
  return std::move(out).str();
}

}  // namespace drifttool
