#pragma once

#include "common/battle/battles.h"
#include "proto/wire/order.pb.h"
#include "server/rules/context/rule_context.h"

/// These functions take the reports and answers that give a tabletop battle its result (rule 21).
namespace vedette::rules {

MaybeRefusal report_as_side(RuleContext& context, const Actor& actor,
                            const wire::BattleOrder& order);
/// The umpire needs nobody's agreement, and may also draft an amendment to a closed battle.
MaybeRefusal report_as_umpire(RuleContext& context, const wire::BattleOrder& order);

Refusal refuse_unknown_battle(const Position& position, int number);

}  // namespace vedette::rules
