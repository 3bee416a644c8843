#include "server/rules/map/spending.h"

#include "common/orders/steps.h"
#include "common/rulebook/cards.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/marching.h"
#include "server/rules/map/rota.h"
#include "server/rules/map/stepping.h"

namespace vedette::rules {

AutoStepResult spend_card(RuleContext& context) {
  if (context.position().between_cards) {
    return AutoStepResult::kNotDue;
  }
  const Side side = side_of(context.table().card());
  if (const std::optional<Actor> marcher = next_to_march(context, side)) {
    march_on(context, *marcher);
  } else if (has_legal_step(context.knowledge(side))) {
    return AutoStepResult::kWaiting;
  } else if (const Formation* committed = advance_due(context.army(side))) {
    advance(context, side, *committed);
  } else {
    end_card(context, !context.army(side).passed().empty());
  }
  return AutoStepResult::kActed;
}

MaybeRefusal end_card_early(RuleContext& context, const Actor& actor) {
  if (auto refusal = check_may_end(context.knowledge(actor))) {
    return refusal;
  }
  if (actor.command.empty()) {
    end_card(context, true);
  } else {
    pass(context, actor.side, actor.command);
  }
  return kAllowed;
}

}  // namespace vedette::rules
