#include "server/rules/umpire/rule_changes.h"

#include "common/base/unicode.h"
#include "common/game/forces.h"
#include "common/game/house_rules.h"
#include "common/game/platoons.h"
#include "common/game/repeated.h"
#include "common/game/sides.h"

namespace vedette::rules {
namespace {
Verdict check_army_fits(const Board& board, const wire::Army& army) {
  for (const Formation& formation : army.formations()) {
    if (count_at(army, formation.area()) > board.rules().stack_limit()) {
      return refuse(Refusal::AREA_FULL, "{} has more than that at {}. Move them apart first.",
                    side_name(army.side()), formation.area());
    }
    if (formation.target() != wire::NO_AREA &&
        !board.adjacent(formation.area(), formation.target())) {
      return refuse(Refusal::NOT_ADJACENT,
                    "{} is facing {} across a corner. Wait until it has moved.", formation.name(),
                    formation.target());
    }
  }
  return kAllowed;
}

Verdict check_position_fits(const Play& play, const wire::Rules& rules) {
  if (rules.deployment() != play.rules().deployment()) {
    return refuse(Refusal::NOT_ALLOWED, "Only the scenario can set the deployment.");
  }
  if (is_ladder(play.board())) {
    return kAllowed;
  }
  const Board board = play.board().with_rules(rules);
  for (const Verdict& refusal : {check_playable(rules), board.check_connected(),
                                 check_army_fits(board, play.army(wire::RED)),
                                 check_army_fits(board, play.army(wire::BLACK))}) {
    if (refusal) {
      return refusal;
    }
  }
  return kAllowed;
}
}  // namespace

Verdict change_rule(Play& play, const umpire::ChangeRule& ruling) {
  wire::Fact fact;
  wire::RuleChanged& changed = *fact.mutable_rule_changed();
  wire::Rules& rules = *changed.mutable_rules() = play.rules();
  if (auto refusal =
          set_house_rule(rules, play.board().setting().mode(), ruling.key(), ruling.value())) {
    return refusal;
  }
  if (same(rules, play.rules())) {
    return refuse(Refusal::NOTHING_TO_DO, "That is the rule as it stands.");
  }
  if (auto refusal = check_position_fits(play, rules)) {
    return refusal;
  }
  changed.set_key(printable(tidy(ruling.key())));
  changed.set_value(printable(lower_case(tidy(ruling.value()))));
  play.emit(fact);
  return kAllowed;
}

}  // namespace vedette::rules
