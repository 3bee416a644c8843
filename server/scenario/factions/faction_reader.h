#pragma once

#include <string>
#include <string_view>

#include "common/protocol/repeated.h"
#include "proto/wire/platoon.pb.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads [[factions]], which may be absent.
Repeated<wire::Faction> read_factions(const TomlTable& root);
/// Reads the factions in a file of their own, or in a whole scenario. Throws a Failure.
Repeated<wire::Faction> read_faction_file(std::string_view bytes, const std::string& file);
/// Returns the factions that any scenario may name without defining them.
const Repeated<wire::Faction>& built_in_factions();

}  // namespace vedette::scenario
