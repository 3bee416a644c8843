#pragma once

#include "server/rules/state/position.h"

namespace vedette::rules {

/// This part of `apply` concerns platoons and their ladder.

void apply_fact(Position& position, const wire::PlatoonChanged& changed);
void apply_fact(Position& position, const wire::PlatoonRevised& revised);
void apply_fact(Position& position, const wire::PlatoonAsked& asked);
void apply_fact(Position& position, const wire::RoundPaired& paired);
void apply_fact(Position& position, const wire::Challenge& challenge);
void apply_fact(Position& position, const wire::Retired& retired);
void apply_fixture(Position& position, const wire::Battle& fixture);

}  // namespace vedette::rules
