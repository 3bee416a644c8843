#include "server/rules/battle/handing_over.h"

#include <vector>

#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/battle/stand_ins.h"
#include "common/orders/duties.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/context/facts.h"

namespace vedette::rules {
namespace {

MaybeRefusal check_units(const Battle& battle, const wire::Troops& troops,
                         const wire::StandIn& to) {
  if (is_platoon_battle(battle) && !to.units().empty()) {
    return refuse(Refusal::NOT_ALLOWED, "A platoon is handed over whole.");
  }
  const Strings names = texts_of(troops.units(), &wire::Unit::name);
  for (const std::string& unit : to.units()) {
    if (!contains(names, unit)) {
      return refuse_unknown("unit of " + troops.formation(), unit, names);
    }
  }
  return to.units_size() > troops.units_size()
             ? MaybeRefusal{refuse(Refusal::BAD_REQUEST, "Name each unit once.")}
             : kAllowed;
}

MaybeRefusal check_hand_over(const wire::Seat& giver, const Battle& battle,
                             const wire::StandIn& to) {
  const wire::Troops* troops =
      is_side(to.side()) ? find_troops(battle, to.side(), to.formation()) : nullptr;
  // One refusal serves for both, so that a spectator cannot find out what is in the battle.
  if (troops == nullptr || !may_hand_over(giver, battle, to.side(), *troops)) {
    return refuse(Refusal::NOT_ALLOWED, "You have no such force in battle {}.", battle.number());
  }
  return check_units(battle, *troops, to);
}

/// Nobody may be able to confirm a result that they have sent.
MaybeRefusal check_plays_one_side(const wire::Setting& setting, const Battle& battle) {
  for (const wire::StandIn& one : battle.stand_ins()) {
    if (plays_both_parties(setting, battle, one)) {
      return refuse(Refusal::NOT_ALLOWED, "{} would be playing both sides of battle {}.",
                    one.seat(), battle.number());
    }
  }
  return kAllowed;
}

}  // namespace

MaybeRefusal hand_over_all(RuleContext& context, const wire::Seat& giver,
                           const wire::HandOvers& wanted) {
  if (auto refusal = check_not_over(context.table())) {
    return refusal;
  }
  const wire::Setting& setting = context.board().setting();
  Battles trial = context.position().battles;
  std::vector<wire::Fact> changes;
  for (const wire::HandOver& one : wanted.all()) {
    Battle* battle = find_by(trial, &Battle::number, one.battle());
    if (battle == nullptr) {
      return refuse_unknown_battle(context.position(), one.battle());
    }
    if (auto refusal = check_hand_over(giver, *battle, one.to())) {
      return refusal;
    }
    wire::Fact fact;
    wire::StandIn& to = *(*fact.mutable_handed_over() = one).mutable_to();
    if (to.units().empty() &&
        to.seat() == own_player_of(setting, *battle, to.side(),
                                   *find_troops(*battle, to.side(), to.formation()))) {
      to.clear_seat();
    }
    const std::vector<Contingent> before = contingents_of(setting, *battle);
    hand_over(*battle, to);
    if (!std::ranges::equal(before, contingents_of(setting, *battle), {}, &Contingent::player,
                            &Contingent::player)) {
      changes.push_back(std::move(fact));
    }
  }
  if (changes.empty()) {
    return refuse(Refusal::NOTHING_TO_DO, "That would change nobody's part in the battle.");
  }
  for (const Battle& battle : trial) {
    if (auto refusal = check_plays_one_side(setting, battle)) {
      return refusal;
    }
  }
  for (wire::Fact& fact : changes) {
    context.emit(std::move(fact));
  }
  return kAllowed;
}

void end_stand_ins(RuleContext& context, const std::string& seat) {
  for (const Battle& battle : Battles{context.position().battles}) {
    for (const wire::StandIn& one : battle.stand_ins()) {
      if (one.seat() == seat) {
        context.emit(facts::handed_back(battle.number(), one));
      }
    }
  }
}

Side stand_ins_side(const RuleContext& context, const wire::Seat& seat, const wire::Order& order) {
  const Battle* battle = find_battle(context.position().battles, order.battle().battle());
  return battle == nullptr ? wire::NO_SIDE : side_stood_in_for(*battle, seat.name());
}

}  // namespace vedette::rules
