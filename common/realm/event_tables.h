#pragma once

#include <string_view>

#include "common/map/board.h"
#include "common/platoon/dice_tables.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// These functions read a campaign's event tables (realm rules 6 to 10).

inline const std::string& name_of_table(const wire::EventTable& table) {
  return table.table().name();
}

/// Returns null if the campaign has no event table of that name.
inline const wire::EventTable* find_event_table(const wire::Setting& setting,
                                                std::string_view name) {
  return find_by(setting.event_tables(), name_of_table, name);
}

MaybeRefusal check_has_event_tables(const Board& board);
/// Returns the entry whose options the dilemma offers.
const TableEntry& entry_behind(const wire::Setting& setting, const wire::Dilemma& dilemma);
/// Checks that the side can pay the least that the option would take, unless it could pay for no
/// option.
MaybeRefusal check_option(const wire::Army& army, const TableEntry& entry, int option);
/// Returns the number of the first option that the side may pick.
int default_option(const wire::Army& army, const TableEntry& entry);
/// Returns a dilemma that the side must settle before it plays this card, or null.
const wire::Dilemma* pressing_dilemma(const wire::Table& table, const wire::Army& army);
bool targets_towns(const wire::Consequences& consequences);
bool targets_units(const wire::Consequences& consequences);

}  // namespace vedette
