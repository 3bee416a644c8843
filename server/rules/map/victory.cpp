#include "server/rules/map/victory.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <tuple>

#include "common/battle/lineups.h"
#include "common/orders/duties.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/occupation.h"

namespace vedette::rules {
namespace {

bool is_broken(const Play& play, Side side) {
  const wire::Army& army = play.army(side);
  return !has_platoons(play.board()) && play.table().phase() != wire::Table::DEPLOYMENT &&
         std::int64_t{sp_of(army)} * 100 <=
             std::int64_t{army.starting_sp()} * play.rules().break_percent();
}

wire::Score score_of(const Play& play, Side side) {
  wire::Score score;
  for (const wire::Town& town : play.board().towns()) {
    if (town_owner(play, town.area()) == side) {
      score.set_points(score.points() + town_points(town));
    }
  }
  score.set_sp(sp_of(play.army(side)));
  score.set_starting_sp(
      play.table().phase() == wire::Table::DEPLOYMENT ? score.sp() : play.army(side).starting_sp());
  score.set_broken(is_broken(play, side));
  return score;
}

wire::Outcome better_of(const wire::Score& red, const wire::Score& black) {
  const auto rank = [](const wire::Score& score) {
    return std::tuple{!score.broken(), score.points(), score.sp()};
  };
  if (rank(red) == rank(black)) {
    return wire::DRAW;
  }
  return rank(red) > rank(black) ? wire::RED_WINS : wire::BLACK_WINS;
}

}  // namespace

std::optional<wire::Ending::Cause> limit_reached(const Play& play) {
  if (is_broken(play, wire::RED) || is_broken(play, wire::BLACK)) {
    return wire::Ending::ARMY_BROKEN;
  }
  const Battles& open = play.position().battles;
  if (play.table().battles_fought() +
          std::count_if(open.begin(), open.end(), std::not_fn(is_fixture)) >=
      play.rules().max_battles()) {
    return wire::Ending::BATTLE_LIMIT;
  }
  if (packs_played(play) >= play.rules().max_packs()) {
    return wire::Ending::PACK_LIMIT;
  }
  return std::nullopt;
}

Verdict finish_on_map(Play& play, wire::Ending::Cause cause, wire::Outcome winner) {
  if (!wire::Outcome_IsValid(winner)) {
    return refuse(Refusal::BAD_REQUEST, "The winner is red, black or draw.");
  }
  wire::Ending ending;
  ending.set_cause(cause);
  *ending.mutable_red() = score_of(play, wire::RED);
  *ending.mutable_black() = score_of(play, wire::BLACK);
  ending.set_winner(winner == wire::UNDECIDED ? better_of(ending.red(), ending.black()) : winner);
  play.emit(facts::finished(ending));
  return kAllowed;
}

Progress finish_at_limit(Play& play) {
  const std::optional<wire::Ending::Cause> limit = limit_reached(play);
  if (!limit) {
    return Progress::kNotDue;
  }
  finish_on_map(play, *limit, wire::UNDECIDED);
  return Progress::kMade;
}

Verdict resign(Play& play, Side side) {
  if (auto refusal = check_not_over(play.table())) {
    return refusal;
  }
  return finish_on_map(play, wire::Ending::RESIGNATION, win_for(enemy_of(side)));
}

}  // namespace vedette::rules
