#include <fmt/format.h>

#include "checking.hpp"
#include "drifttool/sources/roots.hpp"
#include "drifttool/support/error.hpp"
#include "terraform.hpp"

namespace drifttool {

ExitCode plan_command(const Options& options, const Streams& streams) {
  for (const std::string& argument : options.terraform_arguments) {
    if (argument == "-out" || argument.starts_with("-out=")) {
      throw InputError(
          "`drifttool plan` keeps no plan file; run `terraform plan -out=tfplan`, then `drifttool check tfplan`");
    }
  }
  Checking checking(options, streams);
  const std::vector<std::string> roots =
      root_modules_of(options.paths.empty() ? std::vector<std::string>{"."} : options.paths);
  const Terraform terraform(options.terraform);
  std::vector<Input> inputs;
  inputs.reserve(roots.size());
  for (const std::string& root : roots) {
    inputs.push_back({root, checking.team().unit_of(root), {root}, [&, position = inputs.size() + 1] {
                        complain(streams, fmt::format("planning {} ({} of {})", root, position, roots.size()));
                        if (options.init) terraform.init(root);
                        return terraform.plan(root, options.terraform_arguments);
                      }});
  }
  name_units(inputs, options.unit);
  // One at a time: Terraform is parallel itself, and its errors must stand under the right heading.
  return checking.run(inputs, false);
}

}  // namespace drifttool
