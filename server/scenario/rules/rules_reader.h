#pragma once

#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads [rules] for the setting's mode and sides, and fills in every default.
void read_rules(const TomlTable& root, wire::Setting& setting);

}  // namespace vedette::scenario
