#pragma once

#include "proto/journal/record.pb.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

/// The part of `apply` that concerns standing orders.

void apply_fact(Position& position, const wire::MarchOrdered& ordered);
void apply_fact(Position& position, const wire::MarchingChanged& changed);
void apply_fact(Position& position, const wire::Instructed& instructed);

/// Crosses off the stop that the formation has reached.
void follow_march(Formation& formation, const wire::Moved& moved);

/// From now on each march counts the points that it is given.
void share_points_afresh(wire::Army& army);
/// For every event. It goes by what each side is told, so a march never stops for a secret.
void note_alarms(Position& position, const journal::Event& event);

}  // namespace vedette::rules
