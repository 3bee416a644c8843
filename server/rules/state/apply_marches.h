#pragma once

#include "proto/journal/record.pb.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

/// The part of `apply` that concerns standing orders.

void apply_fact(Position& position, const wire::MarchOrdered& ordered);
void apply_fact(Position& position, const wire::MarchingChanged& changed);
/// For every event. It goes by what each side is told, so a march never stops for a secret.
void note_alarms(Position& position, const journal::Event& event);

}  // namespace vedette::rules
