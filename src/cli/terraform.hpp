#pragma once

#include <string>
#include <vector>

#include "drifttool/support/buffer.hpp"

namespace drifttool {

/// Terraform or OpenTofu, started without a shell. Its errors go to this process's standard error; its plan
/// text goes nowhere, because it can show secrets. Each failure throws InputError.
class Terraform {
 public:
  /// An empty name means terraform, or else tofu.
  explicit Terraform(const std::string& name);

  void init(const std::string& folder) const;
  /// Plans into a temporary file that is removed whatever happens, and returns its JSON.
  Buffer plan(const std::string& folder, const std::vector<std::string>& arguments) const;
  Buffer show(const std::string& folder, const std::string& plan_file) const;

 private:
  std::string program_;
};

}  // namespace drifttool
