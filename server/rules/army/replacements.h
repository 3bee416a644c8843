#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 11.
MaybeRefusal draw_replacements(Play& play, const Actor& actor, const wire::Replace& order);

}  // namespace vedette::rules
