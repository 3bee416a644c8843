#include "server/rules/map/victory.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <tuple>

#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/map/relations.h"
#include "common/orders/duties.h"
#include "common/orders/score.h"
#include "common/protocol/side_parts.h"
#include "common/rulebook/calendar.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/honours.h"
#include "server/rules/map/knockouts.h"
#include "server/rules/map/occupation.h"

namespace vedette::rules {
namespace {

wire::Score score_of(const RuleContext& context, Side side) {
  wire::Score score;
  score.set_points(
      points_scored(context.board(), context.table(), side, context.army(side).resources(),
                    [&](const wire::Town& town) { return town_owner(context, town.area()); }));
  const wire::Army& army = context.army(side);
  score.set_sp(sp_of(army) + sp_awaited(army));
  score.set_starting_sp(context.table().phase() == wire::Table::DEPLOYMENT
                            ? score.sp()
                            : army.starting_sp() + sp_awaited(army));
  score.set_broken(!can_fight_on(context, side));
  return score;
}

wire::Turn present_turn(const RuleContext& context) {
  return current_turn(context.board().setting(), context.table());
}

bool is_last_card_of_turn(const RuleContext& context) {
  const int card = context.table().card_number();
  return card > 0 && card == present_turn(context).last_card();
}

/// Returns whether the side has held all its decisive towns for a whole turn (campaign rule 17).
bool has_held_objectives(const RuleContext& context, Side side) {
  const std::vector<Area> towns = decisive_towns(context.board().setting(), side);
  return !towns.empty() && is_last_card_of_turn(context) &&
         std::ranges::all_of(towns, [&](Area town) {
           return town_owner(context, town) == side &&
                  context.position().towns_held_since.at(context.board().index_of_town(town)) <
                      present_turn(context).first_card();
         });
}

bool is_calendar_over(const RuleContext& context) {
  const std::optional<int> last = last_turn(context.board().setting().calendar());
  return last && is_last_card_of_turn(context) && context.table().turn().number() >= *last;
}

/// Returns each side's place, from 1. Sides that are level share one. A side that is out comes
/// below those that outlasted it, and the winner that was given comes first.
PerSide<int> places_in(const RuleContext& context, const wire::Ending& ending, Side winner) {
  const auto& out = context.table().out();
  const auto rank = [&](Side side) {
    const wire::Score& score = part_of(ending, side);
    return std::tuple{
        side == winner,
        ending.cause() == wire::Ending::OBJECTIVES && has_held_objectives(context, side),
        std::find(out.begin(), out.end(), side) - out.begin(),
        !score.broken(),
        score.points(),
        score.sp()};
  };
  const Sides sides = context.board().sides();
  PerSide<int> places;
  for (const Side side : sides) {
    places[side] = 1 + static_cast<int>(std::ranges::count_if(
                           sides, [&](Side other) { return rank(other) > rank(side); }));
  }
  return places;
}

wire::Outcome outcome_by(Sides sides, const PerSide<int>& places) {
  const auto is_first = [&places](Side side) { return places[side] == 1; };
  return std::ranges::count_if(sides, is_first) == 1
             ? win_for(*std::ranges::find_if(sides, is_first))
             : wire::DRAW;
}

}  // namespace

std::optional<wire::Ending::Cause> limit_reached(const RuleContext& context) {
  const Sides sides = context.board().sides();
  if (std::ranges::count_if(sides, [&](Side side) { return can_fight_on(context, side); }) < 2) {
    return wire::Ending::ARMY_BROKEN;
  }
  if (any_of(sides, [&](Side side) { return has_held_objectives(context, side); })) {
    return wire::Ending::OBJECTIVES;
  }
  const Battles& open = context.position().battles;
  if (context.table().battles_fought() +
          std::count_if(open.begin(), open.end(), std::not_fn(is_fixture)) >=
      context.rules().max_battles()) {
    return wire::Ending::BATTLE_LIMIT;
  }
  if (is_calendar_over(context)) {
    return wire::Ending::LAST_DAY;
  }
  if (packs_played(context) >= context.rules().max_packs()) {
    return wire::Ending::PACK_LIMIT;
  }
  return std::nullopt;
}

MaybeRefusal finish_on_map(RuleContext& context, wire::Ending::Cause cause, wire::Outcome winner) {
  const Board& board = context.board();
  if (const std::vector<Side> left = sides_left(board, context.table());
      winner != wire::UNDECIDED && winner != wire::DRAW && !contains(left, winner_of(winner))) {
    return refuse(Refusal::BAD_REQUEST, "The winner is {} or draw.",
                  join(keywords(board.setting(), left), ", "));
  }
  wire::Ending ending;
  ending.set_cause(cause);
  for (const Side side : board.sides()) {
    mutable_part_of(ending, side) = score_of(context, side);
  }
  const PerSide<int> places = places_in(context, ending, winner_of(winner));
  for (const Side side : board.sides().size() > kColours.size() ? board.sides() : Sides{}) {
    mutable_part_of(ending, side).set_place(places[side]);
    // Of many sides, only those that have gone out are shown as broken.
    mutable_part_of(ending, side).set_broken(is_out(context.table(), side));
  }
  ending.set_winner(winner == wire::UNDECIDED ? outcome_by(board.sides(), places) : winner);
  *ending.mutable_honours() = honours_of(context.board(), context.position());
  context.emit(facts::finished(ending));
  return kAllowed;
}

AutoStepResult finish_at_limit(RuleContext& context) {
  const std::optional<wire::Ending::Cause> limit = limit_reached(context);
  if (!limit) {
    return AutoStepResult::kNotDue;
  }
  finish_on_map(context, *limit, wire::UNDECIDED);
  return AutoStepResult::kActed;
}

MaybeRefusal resign(RuleContext& context, const Actor& actor) {
  if (auto refusal = check_not_over(context.table())) {
    return refusal;
  }
  if (!actor.command.empty()) {
    return refuse(
        Refusal::NOT_ALLOWED,
        "One command cannot resign for its allies. That is for the {} seat, or the umpire.",
        keyword(context.board().setting(), actor.side));
  }
  if (is_out(context.table(), actor.side)) {
    return refuse(Refusal::NOTHING_TO_DO, "You are out of the campaign already.");
  }
  const std::vector<Side> rivals =
      rivals_of(sides_left(context.board(), context.table()), actor.side);
  if (context.board().sides().size() == kColours.size()) {
    return finish_on_map(context, wire::Ending::RESIGNATION, win_for(rivals.front()));
  }
  if (const Battle* battle = find_by(
          context.position().battles,
          [&actor](const Battle& one) { return takes_part(one, actor.side); }, true)) {
    return refuse(Refusal::WRONG_PHASE,
                  "You are in battle {}, which needs its result before you can resign.",
                  battle->number());
  }
  knock_out(context, actor.side, wire::KnockedOut::RESIGNATION);
  return rivals.size() == 1
             ? finish_on_map(context, wire::Ending::RESIGNATION, win_for(rivals.front()))
             : kAllowed;
}

}  // namespace vedette::rules
