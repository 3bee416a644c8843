#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/platoon/items.h"
#include "common/protocol/repeated.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// These functions read the lines of a roster, as a faction, a typed platoon or a table's entry
/// gives them.

std::optional<wire::Class> read_class(const TomlTable& owner, std::string_view key);
/// These read one entry or a list of them. An entry that its player will name needs no name yet.
std::vector<Item> read_sections(const TomlTable& owner, std::string_view key,
                                bool player_names = false);
std::vector<Item> read_kit(const TomlTable& owner, std::string_view key, bool player_names = false);
std::vector<Item> read_specialists(const TomlTable& owner, std::string_view key);

/// Reads "commander", "sections" and "kit". Whichever is absent is taken from `base`.
Repeated<Item> read_roster(const TomlTable& owner, const Repeated<Item>& base,
                           const std::vector<Item>& specialists);

}  // namespace vedette::scenario
