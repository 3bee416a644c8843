#pragma once

#include "proto/umpire/ruling.pb.h"
#include "server/rules/play.h"

/// Changing a result that has taken effect. While nothing since depends on the battle, it is taken
/// back whole. After that only the losses are corrected, in the armies as they now stand.
namespace vedette::rules {

Verdict amend(Play& play, const umpire::Amend& ruling);
/// Also withdraws a result that has yet to take effect, or calls off a battle that has none.
Verdict void_result(Play& play, const umpire::Void& ruling);

}  // namespace vedette::rules
