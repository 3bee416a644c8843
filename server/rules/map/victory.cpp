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
#include "common/map/relations.h"

namespace vedette::rules {
namespace {

/// Troops that have yet to arrive count towards what an army has, and what it started with.
bool is_broken(const RuleContext& context, Side side) {
  const wire::Army& army = context.army(side);
  const std::int64_t awaited = sp_awaited(army);
  return !has_platoons(context.board()) && context.table().phase() != wire::Table::DEPLOYMENT &&
         (sp_of(army) + awaited) * 100 <=
             (army.starting_sp() + awaited) * context.rules().break_percent();
}

wire::Score score_of(const RuleContext& context, Side side) {
  wire::Score score;
  score.set_points(
      points_scored(context.board(), context.table(), side,
                    [&](const wire::Town& town) { return town_owner(context, town.area()); }));
  const wire::Army& army = context.army(side);
  score.set_sp(sp_of(army) + sp_awaited(army));
  score.set_starting_sp(context.table().phase() == wire::Table::DEPLOYMENT
                            ? score.sp()
                            : army.starting_sp() + sp_awaited(army));
  score.set_broken(is_broken(context, side));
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

/// Returns whether the side has held all its decisive towns for a whole turn (campaign rule 17).
bool has_held_objectives(const RuleContext& context, Side side) {
  const std::vector<Area> towns = decisive_towns(context.board().setting(), side);
  return !towns.empty() && is_last_card_of_turn(context.table()) &&
         std::ranges::all_of(towns, [&](Area town) {
           return town_owner(context, town) == side &&
                  context.position().towns_held_since.at(context.board().index_of_town(town)) <
                      current_turn(context.table()).first_card();
         });
}

bool is_calendar_over(const RuleContext& context) {
  const std::optional<int> last = last_turn(context.board().setting().calendar());
  return last && is_last_card_of_turn(context.table()) && context.table().turn().number() >= *last;
}

wire::Outcome winner_by(const RuleContext& context, const wire::Ending& ending) {
  const bool red_holds = has_held_objectives(context, wire::RED);
  if (ending.cause() == wire::Ending::OBJECTIVES &&
      red_holds != has_held_objectives(context, wire::BLACK)) {
    return red_holds ? wire::RED_WINS : wire::BLACK_WINS;
  }
  return better_of(ending.red(), ending.black());
}

}  // namespace

std::optional<wire::Ending::Cause> limit_reached(const RuleContext& context) {
  if (is_broken(context, wire::RED) || is_broken(context, wire::BLACK)) {
    return wire::Ending::ARMY_BROKEN;
  }
  if (has_held_objectives(context, wire::RED) || has_held_objectives(context, wire::BLACK)) {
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
  if (!wire::Outcome_IsValid(winner)) {
    return refuse(Refusal::BAD_REQUEST, "The winner is red, black or draw.");
  }
  wire::Ending ending;
  ending.set_cause(cause);
  *ending.mutable_red() = score_of(context, wire::RED);
  *ending.mutable_black() = score_of(context, wire::BLACK);
  ending.set_winner(winner == wire::UNDECIDED ? winner_by(context, ending) : winner);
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
        keyword(actor.side));
  }
  return finish_on_map(context, wire::Ending::RESIGNATION, win_for(sole_rival_of(context.board(), actor.side)));
}

}  // namespace vedette::rules
