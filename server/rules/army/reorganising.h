#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Rule 6 and campaign rules 5 to 7.

MaybeRefusal transfer(Play& play, const Actor& actor, const wire::Transfer& order);
MaybeRefusal detach(Play& play, const Actor& actor, const wire::Detach& order);
MaybeRefusal merge(Play& play, const Actor& actor, const wire::Merge& order);
MaybeRefusal rename(Play& play, const Actor& actor, const wire::Rename& order);

}  // namespace vedette::rules
