#pragma once

#include "proto/journal/record.pb.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

/// This part of `apply` concerns standing orders.

void apply_fact(Position& position, const wire::MarchOrdered& ordered);
void apply_fact(Position& position, const wire::MarchingChanged& changed);
void apply_fact(Position& position, const wire::Instructed& instructed);

/// Updates the formation's march after a move, removing any stop that it has reached.
void follow_march(Formation& formation, const wire::Moved& moved);

/// Resets the count of points that each marching formation has been given.
void share_points_afresh(wire::Army& army);
/// Marks each side that the event alarms. It goes by what each side is told, so a march never stops
/// for a secret.
void raise_alarms(Position& position, const journal::Event& event);

}  // namespace vedette::rules
