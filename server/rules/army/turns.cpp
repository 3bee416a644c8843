#include "server/rules/army/turns.h"

#include <functional>

#include "common/rulebook/calendar.h"
#include "server/rules/army/arrivals.h"
#include "server/rules/army/attrition.h"
#include "server/rules/army/recovery.h"
#include "server/rules/play/army_facts.h"

namespace vedette::rules {
namespace {

bool keeps_turns(const Play& play) {
  return play.board().setting().has_calendar() || play.rules().has_supply_range() ||
         any_of(kSides, [&](Side side) {
           const wire::Army& army = play.army(side);
           return army.has_replacements() || !army.awaited().empty() ||
                  any_of(army.formations(), std::mem_fn(&Formation::has_stragglers));
         });
}

}  // namespace

Progress begin_turn(Play& play) {
  const wire::Turn ended = current_turn(play.table());
  if (play.table().card_number() != ended.last_card() ||
      play.position().last_turn_begun > ended.number() || !keeps_turns(play)) {
    return Progress::kNotDue;
  }
  const wire::Turn turn = turn_after(play.board().setting(), ended);
  play.emit(facts::turn_began(turn));
  for (const Side side : kSides) {
    bring_on_arrivals(play, side, turn.number());
  }
  for (const Side side : kSides) {
    recover_stragglers(play, side);
    // Nobody has had a card to get into supply with.
    if (turn.number() > 1) {
      suffer_attrition(play, side);
    }
  }
  return Progress::kMade;
}

}  // namespace vedette::rules
