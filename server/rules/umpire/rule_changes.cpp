#include "server/rules/umpire/rule_changes.h"

#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/map/side_names.h"
#include "common/orders/duties.h"
#include "common/protocol/modes.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/order_facts.h"

namespace vedette::rules {
namespace {
MaybeRefusal check_army_fits(const Board& board, const wire::Army& army) {
  for (const Formation& formation : army.formations()) {
    if (stacked_at(army, formation.area()) > board.rules().stack_limit()) {
      return refuse(Refusal::AREA_FULL, "{} more than that at {}. Move them apart first.",
                    side_subject(board, army.side(), "has"), board.name(formation.area()));
    }
    if (formation.target() != wire::NO_AREA &&
        !board.adjacent(formation.area(), formation.target())) {
      return refuse(Refusal::NOT_ADJACENT,
                    "{} is facing {} across a corner. Wait until it has moved.", formation.name(),
                    board.name(formation.target()));
    }
  }
  return kAllowed;
}

MaybeRefusal check_position_fits(const RuleContext& context, const wire::Rules& rules) {
  if (auto refusal = check_change_in_play(context.rules(), rules)) {
    return refusal;
  }
  if (is_ladder(context.board())) {
    return kAllowed;
  }
  const Board board = context.board().with_rules(rules);
  for (const MaybeRefusal& refusal : {check_playable(rules), board.check_playable()}) {
    if (refusal) {
      return refusal;
    }
  }
  for (const Side side : board.sides()) {
    if (auto refusal = check_army_fits(board, context.army(side))) {
      return refusal;
    }
  }
  return kAllowed;
}
/// Returns whether the new rules give more rounds to a ladder that ended for want of them.
bool prolongs_ladder(const RuleContext& context, const wire::Rules& rules) {
  return context.table().ending().cause() == wire::Ending::ROUND_LIMIT &&
         (rules.rounds() == 0 || rules.rounds() > context.rules().rounds());
}

/// Returns the value as it was typed, except that a day and a time zone have their capitals.
std::string value_to_tell(const RuleContext& context, const umpire::ChangeRule& ruling,
                          const wire::Rules& rules) {
  const std::vector<HouseRule> all = house_rules_of(context.board().mode());
  const HouseRule* rule = find_by(all, key_of, lower_case(ruling.key()));
  return rule != nullptr && rule->form != HouseRule::Form::kPlain && rules.has_time_zone()
             ? value_of(rules, *rule)
             : lower_case(tidy(ruling.value()));
}

}  // namespace

MaybeRefusal change_rule(RuleContext& context, const umpire::ChangeRule& ruling) {
  wire::Rules rules = context.rules();
  if (auto refusal = set_house_rule(rules, context.board().mode(), ruling.key(), ruling.value())) {
    return refusal;
  }
  const bool reopens = prolongs_ladder(context, rules);
  if (auto refusal = check_not_over(context.table()); refusal && !reopens) {
    return refusal;
  }
  if (same(rules, context.rules())) {
    return refuse(Refusal::NOTHING_TO_DO, "That is the rule as it stands.");
  }
  if (auto refusal = check_position_fits(context, rules)) {
    return refusal;
  }
  const bool goes_live = is_by_orders(context.rules()) && !is_by_orders(rules);
  context.emit(facts::rule_changed(printable(tidy(ruling.key())),
                                   printable(value_to_tell(context, ruling, rules)), rules));
  if (reopens) {
    context.emit(facts::reopened());
  }
  if (goes_live) {
    context.emit(facts::orders_called_off());
  }
  return kAllowed;
}

}  // namespace vedette::rules
