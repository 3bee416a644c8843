#pragma once

#include "server/rules/state/position.h"

namespace vedette::rules {

/// This part of `apply` concerns seals, runs, absences and deadlines.

void apply_fact(Position& position, const wire::Sealed& sealed);
void apply_fact(Position& position, const wire::WentAway& away);
void apply_fact(Position& position, const wire::Deadline& deadline);
void apply_fact(Position& position, const wire::OrdersCalled& called);
void apply_orders_called_off(Position& position);
void apply_run_began(Position& position, const wire::Run& run);
void apply_rested(Position& position);
void apply_halted(Position& position);

/// Ends all automatic play, seals and deadlines, until somebody starts them again.
void reset_pace(Position& position);

/// Returns whether nobody is there to give the formation fresh orders, so that its march outlasts a
/// battle.
bool is_left_to_orders(const Position& position, Side side, const Formation& formation);

}  // namespace vedette::rules
