#include "server/rules/map/victory.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <tuple>

#include "common/battle/lineups.h"
#include "common/orders/duties.h"
#include "common/orders/score.h"
#include "common/rulebook/calendar.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/honours.h"
#include "server/rules/map/occupation.h"

namespace vedette::rules {
namespace {

/// Troops that have yet to arrive count towards what an army has, and what it started with.
bool is_broken(const Play& play, Side side) {
  const wire::Army& army = play.army(side);
  const std::int64_t awaited = sp_awaited(army);
  return !has_platoons(play.board()) && play.table().phase() != wire::Table::DEPLOYMENT &&
         (sp_of(army) + awaited) * 100 <=
             (army.starting_sp() + awaited) * play.rules().break_percent();
}

wire::Score score_of(const Play& play, Side side) {
  wire::Score score;
  score.set_points(points_scored(play.board(), play.table(), side, [&](const wire::Town& town) {
    return town_owner(play, town.area());
  }));
  const wire::Army& army = play.army(side);
  score.set_sp(sp_of(army) + sp_awaited(army));
  score.set_starting_sp(play.table().phase() == wire::Table::DEPLOYMENT
                            ? score.sp()
                            : army.starting_sp() + sp_awaited(army));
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

bool is_last_card_of_turn(const wire::Table& table) {
  return table.card_number() > 0 && table.card_number() == current_turn(table).last_card();
}

/// Campaign rule 17.
bool has_held_objectives(const Play& play, Side side) {
  const std::vector<Area> towns = decisive_towns(play.board().setting(), side);
  return !towns.empty() && is_last_card_of_turn(play.table()) &&
         std::ranges::all_of(towns, [&](Area town) {
           return town_owner(play, town) == side &&
                  play.position().towns_held_since.at(play.board().town_place(town)) <
                      current_turn(play.table()).first_card();
         });
}

bool is_calendar_over(const Play& play) {
  const std::optional<int> last = last_turn(play.board().setting().calendar());
  return last && is_last_card_of_turn(play.table()) && play.table().turn().number() >= *last;
}

wire::Outcome winner_by(const Play& play, const wire::Ending& ending) {
  const bool red_holds = has_held_objectives(play, wire::RED);
  if (ending.cause() == wire::Ending::OBJECTIVES &&
      red_holds != has_held_objectives(play, wire::BLACK)) {
    return red_holds ? wire::RED_WINS : wire::BLACK_WINS;
  }
  return better_of(ending.red(), ending.black());
}

}  // namespace

std::optional<wire::Ending::Cause> limit_reached(const Play& play) {
  if (is_broken(play, wire::RED) || is_broken(play, wire::BLACK)) {
    return wire::Ending::ARMY_BROKEN;
  }
  if (has_held_objectives(play, wire::RED) || has_held_objectives(play, wire::BLACK)) {
    return wire::Ending::OBJECTIVES;
  }
  const Battles& open = play.position().battles;
  if (play.table().battles_fought() +
          std::count_if(open.begin(), open.end(), std::not_fn(is_fixture)) >=
      play.rules().max_battles()) {
    return wire::Ending::BATTLE_LIMIT;
  }
  if (is_calendar_over(play)) {
    return wire::Ending::LAST_DAY;
  }
  if (packs_played(play) >= play.rules().max_packs()) {
    return wire::Ending::PACK_LIMIT;
  }
  return std::nullopt;
}

MaybeRefusal finish_on_map(Play& play, wire::Ending::Cause cause, wire::Outcome winner) {
  if (!wire::Outcome_IsValid(winner)) {
    return refuse(Refusal::BAD_REQUEST, "The winner is red, black or draw.");
  }
  wire::Ending ending;
  ending.set_cause(cause);
  *ending.mutable_red() = score_of(play, wire::RED);
  *ending.mutable_black() = score_of(play, wire::BLACK);
  ending.set_winner(winner == wire::UNDECIDED ? winner_by(play, ending) : winner);
  *ending.mutable_honours() = honours_of(play.board(), play.position());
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

MaybeRefusal resign(Play& play, const Actor& actor) {
  if (auto refusal = check_not_over(play.table())) {
    return refusal;
  }
  if (!actor.command.empty()) {
    return refuse(
        Refusal::NOT_ALLOWED,
        "One command cannot resign for its allies. That is for the {} seat, or the umpire.",
        keyword(actor.side));
  }
  return finish_on_map(play, wire::Ending::RESIGNATION, win_for(enemy_of(actor.side)));
}

}  // namespace vedette::rules
