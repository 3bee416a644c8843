#pragma once

#include <optional>
#include <string_view>

#include "proto/wire/platoon.pb.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// Dice as a rule book writes them.

/// Reads "dice". False after a complaint.
bool read_dice(const Section& section, wire::DiceTable& table);
/// Reads "roll". False after a complaint.
bool read_range(const Section& section, const wire::DiceTable& table,
                wire::DiceTable::Entry& entry);
/// A number, or dice such as "d3" or "2d6+1", that can give no more than `most`.
std::optional<wire::Amount> read_amount(const Section& section, std::string_view key, int most,
                                        bool may_be_negative = false);

}  // namespace vedette::scenario
