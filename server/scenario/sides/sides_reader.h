#pragma once

#include <optional>
#include <string>

#include "common/protocol/sides.h"
#include "proto/wire/setting.pb.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// The tables [red] and [black] of a scenario. In a combined campaign they may be absent.
using SideTables = PerSide<std::optional<TomlTable>>;

/// Reads the sides' names and commands, which the map and the armies refer to.
SideTables read_sides(const TomlTable& root, wire::Setting& setting);

/// Returns the command's name as its side lists it, whatever the letter case, or nothing if it has
/// reported a problem.
std::optional<std::string> command_named(const SourceText& given, Side side,
                                         const wire::Setting& setting, Diagnostics& diagnostics);

}  // namespace vedette::scenario
