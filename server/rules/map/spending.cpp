#include "server/rules/map/spending.h"

#include "common/orders/steps.h"
#include "common/rulebook/cards.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/marching.h"
#include "server/rules/map/stepping.h"

namespace vedette::rules {

Progress spend_card(Play& play) {
  if (play.position().between_cards) {
    return Progress::kNotDue;
  }
  const Side side = side_of(play.table().card());
  if (has_legal_step(play.outlook(side))) {
    if (play.army(side).marching() != wire::AUTOMATIC) {
      return Progress::kWaiting;
    }
    march_on(play, side);
  } else if (const Formation* committed = advance_due(play.army(side))) {
    advance(play, side, *committed);
  } else {
    end_card(play, false);
  }
  return Progress::kMade;
}

Verdict end_card_early(Play& play, Side side) {
  if (auto refusal = check_turn(play.outlook(side))) {
    return refusal;
  }
  end_card(play, true);
  return kAllowed;
}

}  // namespace vedette::rules
