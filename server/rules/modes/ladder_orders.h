#pragma once

#include "proto/umpire/ruling.pb.h"
#include "server/rules/modes/orders.h"

namespace vedette::rules {

Verdict give_ladder_order(Play& play, const Actor& actor, const wire::Order& order);
Verdict act_for_platoon(Play& play, const umpire::ActFor& ruling);

}  // namespace vedette::rules
