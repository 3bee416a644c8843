#pragma once

#include <optional>

#include "proto/wire/setting.pb.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// Reads [calendar] into a setting whose rules are already there.
void read_calendar(const Section& root, wire::Setting& setting);

/// Reads "3" or "turn 3".
std::optional<int> turn_number_in(std::string_view text);

/// The turn that a date or a number stands for. Nothing after a complaint.
std::optional<int> turn_named(const Diagnostic& given, const wire::Setting& setting,
                              Diagnostics& diagnostics);

}  // namespace vedette::scenario
