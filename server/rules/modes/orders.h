#pragma once

#include <string>

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Carries out an order, or refuses it and emits nothing. Call `run_automatic_steps` next.
MaybeRefusal give_order(Play& context, const Actor& actor, const wire::Order& order);

}  // namespace vedette::rules
