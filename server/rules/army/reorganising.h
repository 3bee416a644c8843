#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Rule 6 and campaign rules 5 to 7.

Verdict transfer(Play& play, const Actor& actor, const wire::Transfer& order);
Verdict detach(Play& play, const Actor& actor, const wire::Detach& order);
Verdict merge(Play& play, const Actor& actor, const wire::Merge& order);
Verdict rename(Play& play, const Actor& actor, const wire::Rename& order);

}  // namespace vedette::rules
