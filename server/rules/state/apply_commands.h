#pragma once

#include "server/rules/state/position.h"

namespace vedette::rules {

/// This part of `apply` concerns a side's commands.

void apply_fact(Position& position, const wire::Assigned& assigned);
void apply_readied(Position& position, const wire::Command& command);
void apply_passed(Position& position, const wire::Command& command);
void apply_fact(Position& position, const wire::CardHanded& handed);

}  // namespace vedette::rules
