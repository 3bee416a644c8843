#pragma once

#include <optional>
#include <string>

#include "common/protocol/sides.h"
#include "proto/wire/setting.pb.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// The tables [red] and [black] of a scenario, or those of its [[sides]]. In a combined campaign
/// they may be absent.
using SideTables = PerSide<std::optional<TomlTable>>;

/// Reads the sides' names and colours, which everything else may refer to. Throws a Failure if the
/// list of sides cannot be used.
SideTables read_sides(const TomlTable& root, wire::Setting& setting);

/// Reads the sides' commands into a setting whose rules are already there.
void read_commands(const TomlTable& root, const SideTables& sides, wire::Setting& setting);

/// Returns the side's table as a scenario heads it, such as "[red]".
std::string heading_of(const wire::Setting& setting, Side side);

/// Returns the command's name as its side lists it, whatever the letter case, or nothing if it has
/// reported a problem.
std::optional<std::string> command_named(const SourceText& given, Side side,
                                         const wire::Setting& setting, Diagnostics& diagnostics);

}  // namespace vedette::scenario
