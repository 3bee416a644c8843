#pragma once

#include <optional>
#include <string_view>

#include "proto/wire/platoon.pb.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// These functions read dice as a rule book writes them.

/// Reads "dice". Returns false if it has reported a problem.
bool read_dice(const TomlTable& source, wire::DiceTable& table);
/// Reads "roll". Returns false if it has reported a problem.
bool read_range(const TomlTable& source, const wire::DiceTable& table,
                wire::DiceTable::Entry& entry);
/// Reads a number, or dice such as "d3" or "2d6+1", that can give no more than `max`.
std::optional<wire::Amount> read_amount(const TomlTable& source, std::string_view key, int max,
                                        bool may_be_negative = false);

}  // namespace vedette::scenario
