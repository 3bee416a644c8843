#pragma once

#include <string>
#include <string_view>

#include "common/terms/repeated.h"
#include "proto/wire/platoon.pb.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// Reads [[factions]], which may be absent.
Repeated<wire::Faction> read_factions(const Section& root);
/// Those of a file of their own, or of a whole scenario. Throws a Failure.
Repeated<wire::Faction> read_faction_file(std::string_view bytes, const std::string& file);
/// Any scenario may name these.
const Repeated<wire::Faction>& built_in_factions();

}  // namespace vedette::scenario
