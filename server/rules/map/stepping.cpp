#include "server/rules/map/stepping.h"

#include <array>

#include "common/base/limits.h"
#include "common/battle/battles.h"
#include "common/battle/parties.h"
#include "common/battle/stand_ins.h"
#include "common/map/relations.h"
#include "common/orders/treaties.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/fog.h"
#include "server/rules/context/treaty_facts.h"
#include "server/rules/map/occupation.h"
#include "server/rules/map/swiftness.h"

namespace vedette::rules {
namespace {

/// Says what a scout sees on one finding, and the status that it is left with.
struct Reconnaissance {
  SightingDetail detail;
  Formation::Status status;
};

/// The outcomes of scouting are in the order of wire::Rules::Finding (rule 13).
constexpr std::array<Reconnaissance, wire::Rules::Finding_ARRAYSIZE> kReconnaissance{{
    {SightingDetail::kHeld, Formation::COMMITTED},
    {SightingDetail::kHeld, Formation::PINNED},
    {SightingDetail::kHeld, Formation::WATCHING},
    {SightingDetail::kUnits, Formation::WATCHING},
    {SightingDetail::kSp, Formation::WATCHING},
    {SightingDetail::kTroops, Formation::WATCHING},
}};

bool enemy_holds(const RuleContext& context, Side side, Area area) {
  return is_side(enemy_at(context.position(), side, area));
}

/// Passes a new sighting on to the side's allies (powers rule 6).
void share_sighting(RuleContext& context, Side side, const wire::Sighting& sighting) {
  for (const Side hearer : allies_of(context.table(), side)) {
    if (hearer != sighting.side() && !are_allied(context.table(), hearer, sighting.side())) {
      context.emit(facts::sighting_shared(hearer, side, sighting));
    }
  }
}

/// Returns why the area is closed to a side that did not know it to be, if it is (powers rules 5
/// and 7).
std::optional<wire::TurnedBack::Cause> hidden_obstacle(const RuleContext& context, Side side,
                                                       Area area) {
  if (!context.board().has_third_parties()) {
    return std::nullopt;
  }
  if (is_side(rival_at(context.position(), side, area))) {
    if (!enemy_holds(context, side, area)) {
      return wire::TurnedBack::FORMATION;
    }
    return is_locked(context.position().battles, area) ? std::optional{wire::TurnedBack::BATTLE}
                                                       : std::nullopt;
  }
  return is_side(owner_at_peace(context, side, area)) ? std::optional{wire::TurnedBack::TOWN}
                                                      : std::nullopt;
}

void turn_back(RuleContext& context, Side side, const Formation& formation, Area area,
               wire::TurnedBack::Cause cause) {
  const bool is_town = cause == wire::TurnedBack::TOWN;
  const Side holder =
      is_town ? town_owner(context, area) : rival_at(context.position(), side, area);
  context.emit(facts::turned_back(side, formation.name(), area, cause, holder));
  if (is_town) {
    context.emit(facts::owner_learned(side, area, holder));
  } else {
    share_sighting(context, side,
                   sight(context.board(), context.position(), holder, area, SightingDetail::kHeld));
  }
}

void reconnoitre(RuleContext& context, Side side, const Formation& scout, Area area) {
  const int die = context.chance().roll(dice_stream_of(side));
  const Reconnaissance result =
      kReconnaissance.at(static_cast<std::size_t>(context.rules().reconnaissance(die - 1)));
  const wire::Sighting sighting =
      sight(context.board(), context.position(), enemy_at(context.position(), side, area), area,
            result.detail);
  context.emit(facts::scouted(side, scout.name(), die, result.status, sighting));
  share_sighting(context, side, sighting);
  if (result.status == Formation::WATCHING) {
    free_all(context, side, Formation::PINNED, area, wire::Freed::FRIEND_SCOUTED);
  }
}

/// Pays one point towards a step that costs more (rule 29).
void pay_towards(RuleContext& context, Side side, const Formation& formation, Area area) {
  const int cost = context.board().edge(formation.area(), area).cost;
  context.emit(facts::part_paid(side, formation.name(), area,
                                cost - points_owed(context.board(), formation, area) + 1, cost,
                                earns_free_point(context.rules(), formation)));
}

Battle battle_for(const RuleContext& context, Side side, const Formation& attacker, Area area,
                  bool by_umpire) {
  Battle battle;
  battle.set_number(context.position().battles_opened + 1);
  battle.set_card(context.table().card_number());
  if (deals_rounds(context.rules())) {
    battle.set_turn(context.table().turn().number());
  }
  battle.set_area(area);
  battle.set_attacker(side);
  battle.set_blunder(attacker.status() == Formation::COMMITTED && !by_umpire);
  if (by_umpire) {
    battle.set_by_umpire(true);
  }
  if (has_platoons(context.board())) {
    battle.set_mustered(false);
  }
  const Side enemy = enemy_at(context.position(), side, area);
  if (context.board().has_third_parties()) {
    battle.set_defender(enemy);
  }
  *battle.add_attackers() = troops_of(attacker);
  for (const Formation* defender : stack_at(context.army(enemy), area)) {
    *battle.add_defenders() = troops_of(*defender);
  }
  return battle;
}

/// A player who has joined one party can no longer stand in for the other.
void end_conflicting_stand_ins(RuleContext& context, int number) {
  // The battle is copied, since each fact changes the one that the position holds.
  const Battle battle = *find_battle(context.position().battles, number);
  for (const wire::StandIn& one : battle.stand_ins()) {
    if (plays_both_parties(context.board().setting(), battle, one)) {
      context.emit(facts::handed_back(battle.number(), one));
    }
  }
}

}  // namespace

void resolve_step(RuleContext& context, Side side, const Step& step) {
  const bool joins = step.verb() == Step::ATTACK &&
                     (joinable_battle(context.knowledge(side), step.area()) != nullptr ||
                      allys_battle_at(context.knowledge(side), step.area()) != nullptr);
  const Formation& formation = *find_formation(context.army(side), step.formation());
  if (points_owed(context.board(), formation, step.area(), step.verb()) > 1) {
    pay_towards(context, side, formation, step.area());
  } else if (const auto obstacle =
                 joins ? std::nullopt : hidden_obstacle(context, side, step.area())) {
    turn_back(context, side, formation, step.area(), *obstacle);
  } else if (!joins && !enemy_holds(context, side, step.area())) {
    relocate(context, side, formation, step.area(), wire::Moved::STEP);
  } else if (step.verb() == Step::ATTACK) {
    engage(context, side, formation, step.area());
  } else {
    reconnoitre(context, side, formation, step.area());
  }
}

MaybeRefusal take_step(RuleContext& context, const Actor& actor, const Step& step) {
  if (auto refusal = check_step(context.knowledge(actor), step)) {
    return refusal;
  }
  resolve_step(context, actor.side, step);
  return kAllowed;
}

void advance(RuleContext& context, Side side, const Formation& committed) {
  const Area area = committed.target();
  const bool can_attack = joinable_battle(context.knowledge(side), area) != nullptr ||
                          !is_locked(context.position().battles, area);
  if (enemy_holds(context, side, area) && can_attack) {
    engage(context, side, committed, area);
  } else if (is_allowed(check_vacancy(context, side, area))) {
    relocate(context, side, committed, area, wire::Moved::ADVANCE);
  } else {
    context.emit(facts::advance_blocked(side, committed.name(), area));
  }
}

void engage(RuleContext& context, Side side, const Formation& formation, Area area,
            bool by_umpire) {
  const Battle* open = find_by(context.position().battles, &Battle::area, area);
  if (open == nullptr) {
    return context.emit(
        facts::battle_opened(battle_for(context, side, formation, area, by_umpire)));
  }
  wire::Troops troops = troops_of(formation);
  if (side != open->attacker() || open->card() != context.table().card_number()) {
    troops.set_joined_on(context.table().card_number());
  }
  const Side party =
      takes_part(*open, side) ? party_of(*open, side) : party_to_help(context.table(), *open, side);
  if (party != side) {
    troops.set_ally(side);
  }
  wire::Fact fact = facts::battle_joined(open->number(), party, troops, by_umpire);
  if (!takes_part(*open, side)) {
    // What the parties have said of the result so far is theirs alone.
    *fact.mutable_battle_joined()->mutable_before() = without_result(*open);
  }
  const int number = open->number();
  context.emit(std::move(fact));
  end_conflicting_stand_ins(context, number);
}

}  // namespace vedette::rules
