#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/realm/resources.h"
#include "common/realm/tags.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// The readers of formations, platoons and factions share these functions.

/// Reads an entry's name, which must differ from those in `taken` whatever the letter case.
std::string distinct_name(const TomlTable& entry, std::string_view what,
                          std::set<std::string>& taken);
/// Returns the entries under `key`, of which there must be from one to `limit`.
std::vector<TomlTable> entries_of(const TomlTable& owner, std::string_view owner_name,
                                  std::string_view key, const TomlTable::Schema& schema, int limit);

/// Reads "tags".
Tags read_tags(const TomlTable& entry);
/// Calls `read` with each key of a table whose keys must be among `names`, and with the name as
/// that spells it.
void for_each_named(const TomlTable& owner, std::string_view key, std::string_view what,
                    const Strings& names,
                    const std::function<void(const TomlTable&, const std::string& key,
                                             const std::string& name)>& read);
/// Reads a table such as { Gold = 2 }. An amount of 0 is left out.
Sums read_sums(const TomlTable& owner, std::string_view key, const wire::Setting& setting);

}  // namespace vedette::scenario
