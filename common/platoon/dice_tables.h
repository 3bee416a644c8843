#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/terms/repeated.h"
#include "proto/wire/platoon.pb.h"

namespace vedette {

/// Reading a faction's tables.

using TableEntry = wire::DiceTable::Entry;

/// As a scenario and an entry call them.
inline constexpr std::string_view kFirstTable = "table1";
inline constexpr std::string_view kSecondTable = "table2";

/// The first, the second, and then the further ones.
std::vector<const wire::DiceTable*> tables_of(const wire::Faction& faction);
/// The table must be one of the faction's own.
std::string_view table_key(const wire::Faction& faction, const wire::DiceTable& table);
/// Null if it has none of that key.
const wire::DiceTable* find_table(const wire::Faction& faction, std::string_view key);
/// The key of the table that a roll was made on, or that asked for it.
std::string_view table_of(const wire::Roll& roll);

/// All that its dice can give, in rising order.
std::vector<int> rolls_of(const wire::DiceTable& table);
/// Of every table, each followed by its options.
std::vector<const TableEntry*> entries_and_options(const wire::Faction& faction);
/// Those that the question offers. Empty if it offers none.
const Repeated<TableEntry>& options_behind(const wire::Faction& faction,
                                           const wire::Question& question);

/// `total` is that of its dice.
int value_of(const wire::Amount& amount, int total);
inline int least_of(const wire::Amount& amount) {
  return value_of(amount, amount.dice());
}
inline int most_of(const wire::Amount& amount) {
  return value_of(amount, amount.dice() * amount.faces());
}

}  // namespace vedette
