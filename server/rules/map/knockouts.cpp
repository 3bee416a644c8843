#include "server/rules/map/knockouts.h"

#include "common/battle/parties.h"
#include "common/map/relations.h"
#include "server/rules/context/treaty_facts.h"
#include "server/rules/map/occupation.h"

namespace vedette::rules {
namespace {

/// With two sides, or none that is unbroken, a broken army ends the campaign instead.
bool goes_on_without_broken_sides(const RuleContext& context) {
  const Sides sides = context.board().sides();
  return sides.size() > kColours.size() &&
         any_of(sides, [&](Side side) { return can_fight_on(context, side); });
}

bool is_in_but_broken(const RuleContext& context, Side side) {
  return !is_out(context.table(), side) && is_broken(context, side);
}

}  // namespace

/// Troops that have yet to arrive count towards what an army has, and what it started with.
bool is_broken(const RuleContext& context, Side side) {
  const wire::Army& army = context.army(side);
  const std::int64_t awaited = sp_awaited(army);
  return !has_platoons(context.board()) && context.table().phase() != wire::Table::DEPLOYMENT &&
         (sp_of(army) + awaited) * 100 <=
             (army.starting_sp() + awaited) * context.rules().break_percent();
}

bool can_fight_on(const RuleContext& context, Side side) {
  return !is_out(context.table(), side) && !is_broken(context, side);
}

bool has_broken_side(const RuleContext& context) {
  return any_of(context.board().sides(),
                [&](Side side) { return is_in_but_broken(context, side); });
}

bool is_due_out(const RuleContext& context, Side side) {
  return is_in_but_broken(context, side) && goes_on_without_broken_sides(context) &&
         !any_of(context.position().battles,
                 [side](const Battle& battle) { return takes_part(battle, side); });
}

void knock_out(RuleContext& context, Side side, wire::KnockedOut::Cause cause) {
  const Repeated<Formation> lost = context.army(side).formations();
  context.emit(facts::knocked_out(side, cause));
  for (const Formation& formation : lost) {
    after_leaving(context, side, formation.area());
  }
}

void bring_side_back(RuleContext& context, Side side) {
  const Position& position = context.position();
  const bool is_round_over = position.between_cards && context.table().dealt().empty();
  context.emit(
      facts::brought_back(side, is_round_over ? std::nullopt : position.cards_set_aside[side]));
}

AutoStepResult knock_out_broken_side(RuleContext& context) {
  for (const Side side : context.board().sides()) {
    if (is_due_out(context, side)) {
      knock_out(context, side, wire::KnockedOut::ARMY_BROKEN);
      return AutoStepResult::kActed;
    }
  }
  return AutoStepResult::kNotDue;
}

}  // namespace vedette::rules
