#pragma once

#include "proto/umpire/ruling.pb.h"
#include "server/rules/context/rule_context.h"

/// These functions apply the umpire's changes to forces and towns, within the same limits as play.
namespace vedette::rules {

MaybeRefusal correct(RuleContext& context, const umpire::Relocate& ruling);
MaybeRefusal correct(RuleContext& context, const wire::Strength& ruling);
MaybeRefusal correct(RuleContext& context, const umpire::AddUnit& ruling);
MaybeRefusal correct(RuleContext& context, const umpire::RemoveFormation& ruling);
MaybeRefusal correct(RuleContext& context, const umpire::SetTown& ruling);
MaybeRefusal correct(RuleContext& context, const wire::Assigned& ruling);
MaybeRefusal correct(RuleContext& context, const wire::Tagging& ruling);
MaybeRefusal disclose_formation(RuleContext& context, const umpire::Disclose& ruling);

/// Gives the formation these units in any battle that it is in, which withdraws any result.
void update_battle(RuleContext& context, Side side, const wire::Troops& troops);
void reset_battle(RuleContext& context, const wire::Battle& battle);

/// Checks that the side has that formation on the map.
MaybeRefusal check_exists(const RuleContext& context, Side side, const std::string& formation);

}  // namespace vedette::rules
