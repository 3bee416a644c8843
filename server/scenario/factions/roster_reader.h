#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/platoon/items.h"
#include "common/terms/repeated.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// The lines of a roster, as a faction, a typed platoon or a table's entry gives them.

std::optional<wire::Class> read_class(const Section& owner, std::string_view key);
/// Each is one entry or a list of them. One that its player will name need have no name yet.
std::vector<Item> read_sections(const Section& owner, std::string_view key,
                                bool player_names = false);
std::vector<Item> read_kit(const Section& owner, std::string_view key, bool player_names = false);
std::vector<Item> read_specialists(const Section& owner, std::string_view key);

/// Reads "commander", "sections" and "kit". Whichever is absent is taken from `base`.
Repeated<Item> read_roster(const Section& owner, const Repeated<Item>& base,
                           const std::vector<Item>& specialists);

}  // namespace vedette::scenario
