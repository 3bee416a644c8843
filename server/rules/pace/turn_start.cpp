#include "server/rules/pace/turn_start.h"

#include <functional>
#include <set>

#include "common/map/relations.h"
#include "common/rulebook/calendar.h"
#include "server/rules/army/arrivals.h"
#include "server/rules/army/attrition.h"
#include "server/rules/army/recovery.h"
#include "server/rules/context/army_facts.h"
#include "server/rules/map/due_rolls.h"
#include "server/rules/realm/conditions.h"
#include "server/rules/realm/income.h"
#include "server/rules/realm/sieges.h"
#include "server/rules/realm/supply_cuts.h"

namespace vedette::rules {
namespace {

/// Returns whether anything can happen at the start of a turn. Stragglers count by themselves,
/// since the umpire may end recovery while some are still due.
bool needs_turns(const RuleContext& context) {
  return keeps_turns(context.board().setting()) || context.rules().has_supply_range() ||
         context.rules().recover_percent() > 0 || any_of(context.board().sides(), [&](Side side) {
           const wire::Army& army = context.army(side);
           return army.has_replacements() || !army.awaited().empty() ||
                  any_of(army.formations(), std::mem_fn(&Formation::has_stragglers));
         });
}

}  // namespace

std::optional<wire::Turn> turn_due(const Board& board, const Position& position) {
  const wire::Turn ended = current_turn(board.setting(), position.table);
  if (position.table.card_number() != ended.last_card() ||
      position.last_turn_begun > ended.number()) {
    return std::nullopt;
  }
  return next_turn(board.setting(), position.table);
}

AutoStepResult begin_turn(RuleContext& context) {
  const std::optional<wire::Turn> turn = turn_due(context.board(), context.position());
  if (!turn || !needs_turns(context)) {
    return AutoStepResult::kNotDue;
  }
  context.emit(facts::turn_began(*turn));
  for (const Side side : sides_left(context.board(), context.table())) {
    bring_on_arrivals(context, side, turn->number());
  }
  play_start_of_turn(context, context.position());
  return AutoStepResult::kActed;
}

void play_start_of_turn(RuleContext& context, const Position& battles_of) {
  end_conditions(context);
  press_sieges(context, battles_of);
  for (const Side side : context.board().sides()) {
    const std::set<int> engaged = engaged_formations(battles_of, side);
    trace_supply(context, side);
    recover_stragglers(context, side, engaged);
    // The first turn has no attrition, since nobody has had a card to get into supply with.
    if (context.position().last_turn_begun > 1) {
      suffer_attrition(context, side, engaged);
    }
    settle_accounts(context, side, battles_of);
  }
  call_for_rolls(context, wire::EventTable::TURN);
}

}  // namespace vedette::rules
