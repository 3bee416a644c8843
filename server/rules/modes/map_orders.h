#pragma once

#include "proto/umpire/ruling.pb.h"
#include "server/rules/modes/orders.h"

namespace vedette::rules {

MaybeRefusal give_map_order(Play& play, const Actor& actor, const wire::Order& order);
MaybeRefusal act_for_side(Play& play, const umpire::ActFor& ruling);

}  // namespace vedette::rules
