#pragma once

#include "common/terms/repeated.h"
#include "server/scenario/files/document.h"

namespace vedette::scenario {

/// Reads [[factions]], which may be absent.
Repeated<wire::Faction> read_factions(const Section& root);

}  // namespace vedette::scenario
