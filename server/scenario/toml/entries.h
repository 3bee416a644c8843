#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// What the readers of formations, platoons and factions share.

/// Reads an entry's name, which must differ from those of its fellows whatever the letter case.
std::string distinct_name(const Section& entry, std::string_view what,
                          std::set<std::string>& taken);
/// The entries under `key`, of which there must be from one to `limit`.
std::vector<Section> entries_of(const Section& owner, std::string_view owner_name,
                                std::string_view key, const Section::Shape& shape, int limit);

}  // namespace vedette::scenario
