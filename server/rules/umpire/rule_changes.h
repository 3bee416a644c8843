#pragma once

#include "common/terms/verdict.h"
#include "proto/umpire/ruling.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// It holds from now on. The card that is being played keeps its points.
Verdict change_rule(Play& play, const umpire::ChangeRule& ruling);

}  // namespace vedette::rules
