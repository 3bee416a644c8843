#pragma once

#include "proto/wire/frame.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Hands troops in open battles to stand-ins, for the seat that asks (campaign rule 24). The caller
/// has checked that each stand-in is a seat.
MaybeRefusal hand_over_all(RuleContext& context, const wire::Seat& giver,
                           const wire::HandOvers& wanted);

/// Gives whatever the seat has been handed back to its own players.
void end_stand_ins(RuleContext& context, const std::string& seat);

/// Returns the side that the seat stands in for in the battle that the order is about, or NO_SIDE.
Side stand_ins_side(const RuleContext& context, const wire::Seat& seat, const wire::Order& order);

}  // namespace vedette::rules
