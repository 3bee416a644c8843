#pragma once

#include "common/terms/refusal.h"
#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Carries out what a platoon's player decides. The caller has checked whose it is to decide.
MaybeRefusal give_platoon_order(Play& play, const wire::PlatoonOrder& order);

}  // namespace vedette::rules
