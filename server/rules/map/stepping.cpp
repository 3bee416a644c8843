#include "server/rules/map/stepping.h"

#include <array>

#include "common/base/limits.h"
#include "common/battle/battles.h"
#include "server/rules/context/fog.h"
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

void reconnoitre(RuleContext& context, Side side, const Formation& scout, Area area) {
  const int die = context.chance().roll(dice_stream_of(side));
  const Reconnaissance result =
      kReconnaissance.at(static_cast<std::size_t>(context.rules().reconnaissance(die - 1)));
  context.emit(facts::scouted(side, scout.name(), die, result.status,
                              sight(context.position(), enemy_at(context.position(), side, area), area, result.detail)));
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
  battle.set_area(area);
  battle.set_attacker(side);
  battle.set_blunder(attacker.status() == Formation::COMMITTED && !by_umpire);
  if (by_umpire) {
    battle.set_by_umpire(true);
  }
  if (has_platoons(context.board())) {
    battle.set_mustered(false);
  }
  *battle.add_attackers() = troops_of(attacker);
  for (const Formation* defender : stack_at(context.army(enemy_at(context.position(), side, area)), area)) {
    *battle.add_defenders() = troops_of(*defender);
  }
  return battle;
}

}  // namespace

MaybeRefusal take_step(RuleContext& context, const Actor& actor, const Step& step) {
  if (auto refusal = check_step(context.knowledge(actor), step)) {
    return refusal;
  }
  const Side side = actor.side;
  const bool joins = step.verb() == Step::ATTACK &&
                     joinable_battle(context.knowledge(side), step.area()) != nullptr;
  const Formation& formation = *find_formation(context.army(side), step.formation());
  if (points_owed(context.board(), formation, step.area(), step.verb()) > 1) {
    pay_towards(context, side, formation, step.area());
  } else if (!joins && !enemy_holds(context, side, step.area())) {
    relocate(context, side, step.formation(), step.area(), wire::Moved::STEP);
  } else if (step.verb() == Step::ATTACK) {
    engage(context, side, formation, step.area());
  } else {
    reconnoitre(context, side, formation, step.area());
  }
  return kAllowed;
}

void advance(RuleContext& context, Side side, const Formation& committed) {
  const Area area = committed.target();
  const bool can_attack = joinable_battle(context.knowledge(side), area) != nullptr ||
                          !is_locked(context.position().battles, area);
  if (enemy_holds(context, side, area) && can_attack) {
    engage(context, side, committed, area);
  } else if (is_allowed(check_vacancy(context, side, area))) {
    relocate(context, side, committed.name(), area, wire::Moved::ADVANCE);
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
  context.emit(facts::battle_joined(open->number(), side, troops, by_umpire));
}

}  // namespace vedette::rules
