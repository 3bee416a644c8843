#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "proto/journal/record.pb.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Says what a tag is looked for on.
enum class Bearer : std::uint8_t { kTroops, kTown };

Bearer bearer_of(const wire::Consequences& consequences);

/// Collects the tags that a scenario picks by, to check them once it is all read. A misspelt one
/// would otherwise do nothing, all season.
class TagReferences {
 public:
  /// Returns the tag under that key, or nothing.
  std::string read(const TomlTable& entry, std::string_view key, Bearer bearer);
  /// Refuses each tag that no such bearer has or is given, unless the scenario's own "tags" lists
  /// it.
  void check(const TomlTable& root, const journal::Scenario& scenario) const;

 private:
  std::map<Bearer, std::vector<SourceText>> references_;
};

}  // namespace vedette::scenario
