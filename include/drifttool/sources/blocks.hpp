#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace drifttool {

/// A top-level block of a .tf file.
struct Block {
  /// Its kind and labels: `resource.TYPE.NAME`, `module.NAME`.
  std::string name;
  std::size_t line = 0;
  /// Its `source` argument, if that is a plain string.
  std::string source;
};

/// Finds the blocks without parsing their expressions. Text that is not HCL yields whatever looks like a block.
std::vector<Block> scan_blocks(std::string_view text);

/// The blocks of a file in either syntax. Those of a JSON file all stand at line 1.
std::vector<Block> blocks_in_file(const std::string& file);

bool is_terraform_source(std::string_view file);

/// The .tf and .tofu files directly in a folder, sorted; none if it cannot be read.
std::vector<std::string> terraform_sources_in(const std::string& folder);

}  // namespace drifttool
