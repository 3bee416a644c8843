#pragma once

#include "common/terms/refusal.h"
#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Carries out what a platoon's player decides. The caller has checked who may decide it.
MaybeRefusal give_platoon_order(Play& context, const wire::PlatoonOrder& order);

}  // namespace vedette::rules
