#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Draws replacements from the side's pool (campaign rule 11).
MaybeRefusal draw_replacements(Play& context, const Actor& actor, const wire::Replace& order);

}  // namespace vedette::rules
