#pragma once

#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// Reads [rules] for the setting's mode, and fills in every default.
void read_rules(const Section& root, wire::Setting& setting);

}  // namespace vedette::scenario
