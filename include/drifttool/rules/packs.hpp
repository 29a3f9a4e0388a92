#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace drifttool {

/// The files under rules/, checked and indexed at build time so that a run parses only what its plan uses.
/// Offsets stand in for pointers, which the loader would have to relocate at every start.
struct Packs {
  struct Text {
    std::uint32_t offset;
    std::uint32_t size;
  };
  struct Item {
    /// A file's path, a rule's id or a type.
    Text name;
    /// A file's YAML, or a declaration as JSON without its examples.
    Text body;
  };
  struct Key {
    Text type;
    std::uint32_t item;
  };
  struct Table {
    std::span<const Item> items;
    /// Sorted by type. A dialect is filed as a type with a leading `@`.
    std::span<const Key> exact;
    std::span<const Key> globs;
  };

  std::string_view blob;
  std::span<const Item> files;
  /// Sorted by id.
  Table rules;
  Table facts;

  std::string_view operator[](Text text) const { return blob.substr(text.offset, text.size); }
};

const Packs& builtin_packs();

}  // namespace drifttool
