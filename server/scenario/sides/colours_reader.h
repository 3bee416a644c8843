#pragma once

#include <span>

#include "proto/wire/setting.pb.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Gives each listed side a colour of its own: the one that its entry names, the nearest to one
/// that is written like "#1f5fa8", or else the first that is free.
void read_colours(std::span<const TomlTable> entries, wire::Setting& setting);

}  // namespace vedette::scenario
