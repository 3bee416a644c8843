#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// The readers of formations, platoons and factions share these functions.

/// Reads an entry's name, which must differ from those in `taken` whatever the letter case.
std::string distinct_name(const TomlTable& entry, std::string_view what,
                          std::set<std::string>& taken);
/// Returns the entries under `key`, of which there must be from one to `limit`.
std::vector<TomlTable> entries_of(const TomlTable& owner, std::string_view owner_name,
                                  std::string_view key, const TomlTable::Schema& schema, int limit);

}  // namespace vedette::scenario
