#pragma once

#include <optional>
#include <string>

#include "common/terms/sides.h"
#include "proto/wire/setting.pb.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// [red] and [black]. In a combined campaign they may be absent.
using SideSections = PerSide<std::optional<Section>>;

/// Reads the sides' names and commands, which the map and the armies refer to.
SideSections read_sides(const Section& root, wire::Setting& setting);

/// The command as its side lists it, whatever the letter case. Nothing after a complaint.
std::optional<std::string> command_named(const Diagnostic& given, Side side,
                                         const wire::Setting& setting, Diagnostics& diagnostics);

}  // namespace vedette::scenario
