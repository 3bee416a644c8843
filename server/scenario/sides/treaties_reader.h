#pragma once

#include "proto/wire/setting.pb.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads [[treaties]] into a setting whose sides are already there.
void read_treaties(const TomlTable& root, wire::Setting& setting);

}  // namespace vedette::scenario
