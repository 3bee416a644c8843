#pragma once

#include "server/rules/state/position.h"

namespace vedette::rules {

/// The part of `apply` that concerns seals, runs, absences and deadlines.

void apply_fact(Position& position, const wire::Sealed& sealed);
void apply_fact(Position& position, const wire::WentAway& away);
void apply_fact(Position& position, const wire::Deadline& deadline);
void apply_orders_called(Position& position);
void apply_orders_called_off(Position& position);
void apply_run_began(Position& position, const wire::Run& run);
void apply_rested(Position& position);
void apply_halted(Position& position);

/// Nothing moves by itself, and nothing is sealed or timed, until somebody says so again.
void stand_down(Position& position);

/// Whether nobody is there to give it fresh orders, so that its march outlasts a battle.
bool is_left_to_orders(const Position& position, Side side, const Formation& formation);

}  // namespace vedette::rules
