#pragma once

#include "common/terms/refusal.h"
#include "proto/umpire/ruling.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Changes a house rule from now on. The card that is being played keeps its points.
MaybeRefusal change_rule(Play& context, const umpire::ChangeRule& ruling);

}  // namespace vedette::rules
