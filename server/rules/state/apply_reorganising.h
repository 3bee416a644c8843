#pragma once

#include "server/rules/state/position.h"

namespace vedette::rules {

/// This part of `apply` moves units between formations, and changes names.

void apply_fact(Position& position, const wire::Transferred& transferred);
void apply_fact(Position& position, const wire::Reorganised& reorganised);
void apply_fact(Position& position, const wire::Renamed& renamed);

}  // namespace vedette::rules
