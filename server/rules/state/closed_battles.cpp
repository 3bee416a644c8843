#include "server/rules/state/closed_battles.h"

#include <algorithm>
#include <utility>

#include "common/base/failure.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "server/rules/state/career.h"

namespace vedette::rules {

const ClosedBattle::Fielded& fielded_as(const ClosedBattle& closed, Side side,
                                        std::string_view formation) {
  return *std::ranges::find_if(closed.fielded, [&](const ClosedBattle::Fielded& one) {
    return one.side == side && one.formation == formation;
  });
}

const ClosedBattle* ClosedBattles::find(int number) const {
  const auto found = indexes_.find(number);
  return found == indexes_.end() ? nullptr : &all_[found->second];
}

ClosedBattle* ClosedBattles::find(int number) {
  const auto found = indexes_.find(number);
  return found == indexes_.end() ? nullptr : &all_[found->second];
}

void ClosedBattles::add(ClosedBattle closed) {
  count(closed, 1);
  indexes_.emplace(closed.battle.number(), all_.size());
  all_.push_back(std::move(closed));
}

ClosedBattle& ClosedBattles::amend(const wire::Result& result) {
  ClosedBattle* closed = find(result.battle());
  ensure(closed != nullptr, "a fact names a battle that is closed");
  count(*closed, -1);
  closed->result = result;
  closed->was_amended = true;
  count(*closed, 1);
  return *closed;
}

void ClosedBattles::count(const ClosedBattle& closed, int times) {
  const wire::Outcome winner = closed.result.winner();
  if (winner == wire::UNDECIDED) {
    return;
  }
  const Battle& battle = closed.battle;
  decided_ += times;
  if (!is_fixture(battle)) {
    decided_on_map_ += times;
    for (const Side side : kPossibleArmies) {
      wins_on_map_[side] += winner == win_for(side) ? times : 0;
    }
  }
  for (const wire::Lineup& lineup : battle.lineups()) {
    const Strings opponents =
        texts_of(force_of(battle, opponent_in(battle, lineup.side())), &wire::Troops::formation);
    GameTally& tally = games_[lineup.platoon()][opponents];
    const wire::Engagement::Fortune fortune = fortune_of(winner, party_of(battle, lineup.side()));
    tally.won += fortune == wire::Engagement::WON ? times : 0;
    tally.drawn += fortune == wire::Engagement::DREW ? times : 0;
    tally.lost += fortune == wire::Engagement::LOST ? times : 0;
  }
}

}  // namespace vedette::rules
