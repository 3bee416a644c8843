#pragma once

#include <optional>

#include "proto/wire/setting.pb.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads [calendar] into a setting whose rules are already there.
void read_calendar(const TomlTable& root, wire::Setting& setting);

/// Reads "3" or "turn 3".
std::optional<int> turn_number_in(std::string_view text);

/// Returns the turn that a date or a number stands for, or nothing if it has reported a problem.
std::optional<int> turn_named(const SourceText& given, const wire::Setting& setting,
                              Diagnostics& diagnostics);

}  // namespace vedette::scenario
