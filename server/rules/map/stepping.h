#pragma once

#include "common/orders/steps.h"
#include "server/rules/context/rule_context.h"

/// These functions resolve a step into a move, a reconnaissance or a battle (rules 13 to 19).
namespace vedette::rules {

/// Resolves a step against the truth. It must be legal by what the side knows.
void resolve_step(RuleContext& context, Side side, const Step& step);

/// Checks the step against what the side knows, and resolves it.
MaybeRefusal take_step(RuleContext& context, const Actor& actor, const Step& step);

/// Makes a committed formation's forced advance (rule 15).
void advance(RuleContext& context, Side side, const Formation& committed);

/// Opens a battle for the area, or joins the one that is there (rule 19). The caller has checked
/// that the formation may.
void engage(RuleContext& context, Side side, const Formation& formation, Area area,
            bool by_umpire = false);

}  // namespace vedette::rules
