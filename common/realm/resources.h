#pragma once

#include <string_view>

#include "common/map/board.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// These functions say what a side has, earns and owes of each resource (realm rules 1 to 3).

using Sums = Repeated<wire::Sum>;

wire::Sum make_sum(const std::string& resource, int amount);
/// Returns 0 for a resource that is not listed.
int amount_of(const Sums& sums, std::string_view resource);
void set_amount(Sums& sums, const std::string& resource, int amount);
/// Returns null if the campaign has no resource of that name.
const wire::Resource* find_resource(const wire::Setting& setting, std::string_view name);
/// Returns what everyone knows of the side's resources.
const Sums& public_resources(const wire::Table& table, Side side);

MaybeRefusal check_has_resources(const Board& board);
MaybeRefusal check_resource(const Board& board, std::string_view name);
MaybeRefusal check_affordable(const wire::Army& army, const Sums& price);
/// Returns the price of that many SP of replacements.
Sums price_of_replacements(const wire::Setting& setting, int sp);
int replacements_affordable(const wire::Setting& setting, const wire::Army& army);
int points_for_resources(const wire::Setting& setting, const Sums& sums);

/// Returns what the towns for which `pays` is true yield in a turn.
int yield_of(const Board& board, std::string_view resource, const std::function<bool(Area)>& pays);
/// Returns the yield of the towns that the army believes it holds, and that are not besieged.
int expected_yield(const Board& board, const wire::Army& army, std::string_view resource);
/// Garrisons live off their towns, and are never charged.
bool is_charged(const wire::Upkeep& upkeep, const wire::Formation& formation,
                const wire::Unit& unit);
int sp_charged(const wire::Upkeep& upkeep, const wire::Army& army);
int cost_of(const wire::Upkeep& upkeep, int sp);
/// Returns all of the army's upkeep in that resource for a turn.
int upkeep_of(const wire::Resource& resource, const wire::Army& army);

}  // namespace vedette
