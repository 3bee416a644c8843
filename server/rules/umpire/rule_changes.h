#pragma once

#include "common/terms/refusal.h"
#include "proto/umpire/ruling.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// It holds from now on. The card that is being played keeps its points.
MaybeRefusal change_rule(Play& play, const umpire::ChangeRule& ruling);

}  // namespace vedette::rules
