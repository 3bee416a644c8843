#include "server/rules/army/turns.h"

#include <functional>
#include <set>

#include "common/rulebook/calendar.h"
#include "server/rules/army/arrivals.h"
#include "server/rules/army/attrition.h"
#include "server/rules/army/recovery.h"
#include "server/rules/play/army_facts.h"

namespace vedette::rules {
namespace {

bool keeps_turns(const Play& play) {
  return play.board().setting().has_calendar() || play.rules().has_supply_range() ||
         play.rules().recover_percent() > 0 || any_of(kSides, [&](Side side) {
           const wire::Army& army = play.army(side);
           return army.has_replacements() || !army.awaited().empty() ||
                  any_of(army.formations(), std::mem_fn(&Formation::has_stragglers));
         });
}

}  // namespace

std::optional<wire::Turn> turn_due(const Board& board, const Position& position) {
  const wire::Turn ended = current_turn(position.table);
  if (position.table.card_number() != ended.last_card() ||
      position.last_turn_begun > ended.number()) {
    return std::nullopt;
  }
  return turn_after(board.setting(), ended);
}

Progress begin_turn(Play& play) {
  const std::optional<wire::Turn> turn = turn_due(play.board(), play.position());
  if (!turn || !keeps_turns(play)) {
    return Progress::kNotDue;
  }
  play.emit(facts::turn_began(*turn));
  for (const Side side : kSides) {
    bring_on_arrivals(play, side, turn->number());
  }
  recover_and_waste(play, play.position());
  return Progress::kMade;
}

void recover_and_waste(Play& play, const Position& battles_of) {
  for (const Side side : kSides) {
    std::set<int> engaged;
    for (const Formation& formation : battles_of.armies[side].formations()) {
      if (formation.status() == Formation::ENGAGED) {
        engaged.insert(formation.number());
      }
    }
    recover_stragglers(play, side, engaged);
    // Nobody has had a card to get into supply with.
    if (play.position().last_turn_begun > 1) {
      suffer_attrition(play, side, engaged);
    }
  }
}

}  // namespace vedette::rules
