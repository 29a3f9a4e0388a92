#include "wrong_input.hpp"

#include <fmt/format.h>

#include "drifttool/plan/reader.hpp"
#include "drifttool/support/error.hpp"
#include "drifttool/support/text.hpp"

namespace drifttool {
namespace {

[[noreturn]] void refuse(std::string_view mistake) {
  throw InputError(fmt::format(
      "{}; run `terraform plan -out=tfplan`, then `terraform show -json tfplan | drifttool check`", mistake));
}

}  // namespace

void refuse_non_json(std::string_view text, std::size_t offset) {
  if (text.empty()) refuse("the input is empty, so the command before drifttool probably failed");
  if (is_binary_plan(text)) refuse("this is a binary plan file, not its JSON");
  if (text.starts_with("::error")) refuse("the setup-terraform wrapper reports that Terraform failed");
  if (text.substr(0, 4).find('\0') != std::string_view::npos) {
    refuse("this is not UTF-8, and has no byte-order mark that names its encoding");
  }
  if (text.starts_with("\x1f\x8b")) refuse("this file is compressed with gzip");
  for (const std::string_view sign : {"will perform the following", "Plan:", "No changes.", "Refreshing state"}) {
    if (contains(text, sign)) refuse("this is a plan's text for people, not its JSON");
  }
  if (text.starts_with('[') && text.ends_with(']')) {
    refuse("this is a JSON array; give plans one after another, as `jq -c '.[]'` prints them");
  }
  refuse(
      fmt::format("the text at byte {} is not a plan's JSON (keep error messages and logs out of the pipe)", offset));
}

void refuse_non_plan(const KeySet& top_level_keys) {
  const auto has = [&](std::string_view key) { return top_level_keys.contains(key); };
  if (has("@level")) refuse("this is the log of `plan -json`, which holds no attribute values");
  if (has("lineage") && !has("encrypted_data")) refuse("this is a state file, not a plan");
  if (has("encrypted_data")) refuse("this is an encrypted OpenTofu plan or state, which only `tofu show` can read");
  if (has("plan_format_version")) refuse("this is HCP Terraform's redacted plan, whose values cannot be compared");
  if (has("valid")) refuse("this is the output of `validate -json`, not a plan");
  if (has("provider_schemas")) refuse("this is the output of `providers schema -json`, not a plan");
  if (has("plans")) refuse("this is a drifttool report, not a plan");
  if (has("values") || (has("format_version") && top_level_keys.size() == 1)) {
    refuse("this is the state, not a plan: `show -json` was given no plan file");
  }
  refuse("this JSON is not a plan: it has neither planned_values nor resource_changes");
}

}  // namespace drifttool
