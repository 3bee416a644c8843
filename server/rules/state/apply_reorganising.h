#pragma once

#include "server/rules/state/position.h"

namespace vedette::rules {

/// The part of `apply` that moves units between formations, and changes names.

void apply_fact(Position& position, const wire::Transferred& transferred);
void apply_fact(Position& position, const wire::Reorganised& reorganised);
void apply_fact(Position& position, const wire::Renamed& renamed);

}  // namespace vedette::rules
