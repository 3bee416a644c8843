#include "server/rules/flow.h"

#include <optional>

#include "common/game/lineups.h"
#include "common/game/platoons.h"
#include "common/game/repeated.h"
#include "common/game/sides.h"
#include "common/game/steps.h"
#include "server/rules/battle/aftermath.h"
#include "server/rules/ladder/membership.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/deploying.h"
#include "server/rules/map/marching.h"
#include "server/rules/map/stepping.h"
#include "server/rules/map/victory.h"
#include "server/rules/platoon/lining_up.h"

namespace vedette::rules {
namespace {

/// Rule 22. A battle that dice have yet to settle by themselves waits for a platoon's choice.
bool must_halt(const Play& play) {
  const Battles& open = play.position().battles;
  const auto overdue = [&](const Battle& battle) {
    return play.table().card_number() - battle.card() >= play.rules().halt_after_cards();
  };
  return !open.empty() &&
         (open.size() >= play.rules().battles_per_halt() || any_of(open, overdue) ||
          play.rules().battles() == wire::Rules::AUTO || limit_reached(play));
}

// Each of these does one thing if it can, and says whether it did.

bool go_on_from_deployment(Play& play) {
  const bool all_ready = is_ladder(play.board()) ? is_ladder_ready(play)
                                                 : play.table().ready_size() == std::ssize(kSides);
  if (all_ready) {
    begin_play(play, false);
  }
  return all_ready;
}

bool go_on_with_card(Play& play) {
  const Side side = side_of(play.table().card());
  if (play.table().allowance().kind() == wire::Allowance::JOKER_ROLL) {
    roll_for_joker(play);
    return true;
  }
  if (play.table().paused()) {
    return false;
  }
  if (has_legal_step(play.outlook(side))) {
    const bool marches = play.army(side).marching() == wire::AUTOMATIC;
    if (marches) {
      march_on(play, side);
    }
    return marches;
  }
  if (const Formation* committed = advance_due(play.army(side))) {
    advance(play, side, *committed);
  } else {
    end_card(play, false);
  }
  return true;
}

/// Rule 21.
bool settle_next_battle(Play& play) {
  const Position& position = play.position();
  const Battle* ready_for_dice = find_by(
      position.battles,
      [](const Battle& battle) { return battle.mustered() || !is_platoon_battle(battle); }, true);
  if (!position.agreed_battles.empty()) {
    settle(play, position.agreed_battles.front());
  } else if (ready_for_dice != nullptr && play.rules().battles() == wire::Rules::AUTO) {
    settle(play, ready_for_dice->number());
  } else {
    return false;
  }
  return true;
}

bool go_on_between_cards(Play& play) {
  const bool halted =
      play.table().phase() == wire::Table::BATTLES && !play.position().battles.empty();
  if (halted || play.table().paused()) {
    return false;
  }
  if (must_halt(play)) {
    wire::Fact fact;
    fact.mutable_halted();
    play.emit(fact);
  } else if (const std::optional<wire::Ending::Cause> limit = limit_reached(play)) {
    finish(play, *limit);
  } else {
    turn_card(play);
  }
  return true;
}

bool go_on_with_season(Play& play) {
  const bool over = !play.table().paused() && is_season_over(play);
  if (over) {
    finish(play, wire::Ending::ROUND_LIMIT);
  }
  return over;
}

bool go_on(Play& play) {
  if (stop_marching_if_due(play)) {
    return true;
  }
  if (play.table().phase() == wire::Table::DEPLOYMENT) {
    return go_on_from_deployment(play);
  }
  if (!play.position().between_cards) {
    return go_on_with_card(play);
  }
  return settle_next_battle(play) ||
         (is_ladder(play.board()) ? go_on_with_season(play) : go_on_between_cards(play));
}

}  // namespace

bool play_on(Play& play) {
  while (play.table().phase() != wire::Table::FINISHED) {
    line_up_battles(play);
    if (play.has_had_its_ration()) {
      return false;
    }
    if (!go_on(play)) {
      break;
    }
  }
  return true;
}

}  // namespace vedette::rules
