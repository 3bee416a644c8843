#pragma once

#include "proto/wire/setting.pb.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads the rows or the places of [map], whichever its shape has. Returns false if they cannot be
/// used.
bool read_areas(const TomlTable& table, wire::Map& map);
/// Reads a point, which is a list of two numbers.
std::optional<wire::Spot> read_spot(const toml::node& node, TomlFile& toml_file);

}  // namespace vedette::scenario
