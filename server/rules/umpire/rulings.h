#pragma once

#include "proto/umpire/ruling.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Carries out a ruling on the game, or refuses it and emits nothing. Call `run_automatic_steps`
/// next. The host handles seats and announcements.
MaybeRefusal give_ruling(RuleContext& context, const umpire::Ruling& ruling);

}  // namespace vedette::rules
