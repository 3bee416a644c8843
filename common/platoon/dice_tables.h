#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/repeated.h"
#include "common/rulebook/dice.h"
#include "proto/wire/platoon.pb.h"

namespace vedette {

/// These functions read a faction's dice tables.

using TableEntry = wire::DiceTable::Entry;

/// Scenario files and table entries call the two main tables by these keys.
inline constexpr std::string_view kFirstTable = "table1";
inline constexpr std::string_view kSecondTable = "table2";

/// Returns the first table, the second, and then any further ones.
std::vector<const wire::DiceTable*> tables_of(const wire::Faction& faction);
/// The table must be one of the faction's own.
std::string_view table_key(const wire::Faction& faction, const wire::DiceTable& table);
/// Returns null if the faction has no table with that key.
const wire::DiceTable* find_table(const wire::Faction& faction, std::string_view key);
/// Returns the key of the table that the roll was made on, or that asked for the roll.
std::string_view table_of(const wire::Roll& roll);

/// Returns every total that the table's dice can give, in rising order.
std::vector<int> rolls_of(const wire::DiceTable& table);
/// Returns the entries of every table, each followed by its options.
std::vector<const TableEntry*> entries_and_options(const wire::Faction& faction);
/// Returns the table entries that the question offers as options. The list is empty if it offers
/// none.
const Repeated<TableEntry>& options_behind(const wire::Faction& faction,
                                           const wire::Question& question);

/// Returns the index of the entry for that total.
int entry_index(const wire::DiceTable& table, int total);

}  // namespace vedette
