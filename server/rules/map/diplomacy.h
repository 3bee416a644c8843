#pragma once

#include "server/rules/context/rule_context.h"

/// These functions make and end treaties, and keep allies informed (powers rules 4 to 6).
namespace vedette::rules {

/// Offers, accepts, withdraws or declines a treaty, or declares war.
MaybeRefusal negotiate(RuleContext& context, const Actor& actor, const wire::Treaty& order);

/// Carries out the umpire's ruling that two sides stand so from now on.
MaybeRefusal impose_treaty(RuleContext& context, const wire::Treaty& ruling);

/// Makes the treaty stand, with all that follows from it on the map.
void enact_treaty(RuleContext& context, const wire::Treaty& treaty);

/// Begins a war that was declared, once the side that it was declared on has had a card.
AutoStepResult begin_declared_war(RuleContext& context);

/// Tells each side of its allies' towns, and of any town next to it that it wrongly takes to be
/// closed by a peace.
void share_town_news(RuleContext& context);

/// Has allies join a battle by their stances if they have no chance to be asked, because dice are
/// about to settle it or they play on standing orders.
AutoStepResult call_in_allies(RuleContext& context);

}  // namespace vedette::rules
