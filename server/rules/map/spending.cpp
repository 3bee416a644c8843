#include "server/rules/map/spending.h"

#include "common/orders/steps.h"
#include "common/rulebook/cards.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/marching.h"
#include "server/rules/map/purse.h"
#include "server/rules/map/stepping.h"

namespace vedette::rules {

Progress spend_card(Play& play) {
  if (play.position().between_cards) {
    return Progress::kNotDue;
  }
  const Side side = side_of(play.table().card());
  if (const std::optional<Actor> marcher = next_to_march(play, side)) {
    march_on(play, *marcher);
  } else if (has_legal_step(play.knowledge(side))) {
    return Progress::kWaiting;
  } else if (const Formation* committed = advance_due(play.army(side))) {
    advance(play, side, *committed);
  } else {
    end_card(play, !play.army(side).passed().empty());
  }
  return Progress::kMade;
}

MaybeRefusal end_card_early(Play& play, const Actor& actor) {
  if (auto refusal = check_may_end(play.knowledge(actor))) {
    return refusal;
  }
  if (actor.command.empty()) {
    end_card(play, true);
  } else {
    pass(play, actor.side, actor.command);
  }
  return kAllowed;
}

}  // namespace vedette::rules
