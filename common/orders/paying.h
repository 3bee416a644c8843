#pragma once

#include <vector>

#include "common/army/forces.h"
#include "common/orders/side_knowledge.h"
#include "common/protocol/refusal.h"
#include "proto/wire/order.pb.h"

namespace vedette {

/// These functions say what a side may do with its resources (realm rules 4 and 5).

MaybeRefusal check_payment(const SideKnowledge& knowledge, const wire::Payment& payment);
MaybeRefusal check_has_recruits(const Board& board);
/// Returns the units that the side may buy, in the scenario's order.
std::vector<const wire::Recruit*> recruits_of(const wire::Setting& setting, Side side);
/// Returns null if the side's list has no unit of that name.
const wire::Recruit* find_recruit(const wire::Setting& setting, Side side, std::string_view unit);
/// Returns the formation that the unit would join at the town, or null if it would form a new one.
const Formation* formation_to_join(const SideKnowledge& knowledge, const wire::Unit& unit,
                                   Area town);
wire::Purchase make_purchase(const std::string& unit, Area town);
MaybeRefusal check_recruit(const SideKnowledge& knowledge, const wire::Purchase& purchase);
/// Returns the towns at which the seat could raise the unit now.
std::vector<Area> towns_to_recruit_at(const SideKnowledge& knowledge, const wire::Recruit& recruit);

}  // namespace vedette
