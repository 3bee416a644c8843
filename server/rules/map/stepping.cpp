#include "server/rules/map/stepping.h"

#include <array>

#include "common/base/limits.h"
#include "common/battle/battles.h"
#include "server/rules/map/occupation.h"
#include "server/rules/map/swiftness.h"
#include "server/rules/play/fog.h"

namespace vedette::rules {
namespace {

struct Reconnaissance {
  Detail detail;
  Formation::Status status;
};

/// Rule 13, in the order of wire::Rules::Finding.
constexpr std::array<Reconnaissance, wire::Rules::Finding_ARRAYSIZE> kReconnaissance{{
    {Detail::kHeld, Formation::COMMITTED},
    {Detail::kHeld, Formation::PINNED},
    {Detail::kHeld, Formation::WATCHING},
    {Detail::kUnits, Formation::WATCHING},
    {Detail::kSp, Formation::WATCHING},
    {Detail::kTroops, Formation::WATCHING},
}};

bool enemy_holds(const Play& play, Side side, Area area) {
  return count_at(play.army(enemy_of(side)), area) > 0;
}

void reconnoitre(Play& play, Side side, const Formation& scout, Area area) {
  const int die = play.chance().roll(dice_stream_of(side));
  const Reconnaissance result =
      kReconnaissance.at(static_cast<std::size_t>(play.rules().reconnaissance(die - 1)));
  play.emit(facts::scouted(side, scout.name(), die, result.status,
                           sight(play.position(), enemy_of(side), area, result.detail)));
  if (result.status == Formation::WATCHING) {
    free_all(play, side, Formation::PINNED, area, wire::Freed::FRIEND_SCOUTED);
  }
}

/// Rule 29.
void pay_towards(Play& play, Side side, const Formation& formation, Area area) {
  const int cost = play.board().way(formation.area(), area).cost;
  play.emit(facts::part_paid(side, formation.name(), area,
                             cost - points_owed(play.board(), formation, area) + 1, cost,
                             earns_free_point(play.rules(), formation)));
}

Battle battle_for(const Play& play, Side side, const Formation& attacker, Area area,
                  bool by_umpire) {
  Battle battle;
  battle.set_number(play.position().battles_opened + 1);
  battle.set_card(play.table().card_number());
  battle.set_area(area);
  battle.set_attacker(side);
  battle.set_blunder(attacker.status() == Formation::COMMITTED && !by_umpire);
  if (by_umpire) {
    battle.set_by_umpire(true);
  }
  if (has_platoons(play.board())) {
    battle.set_mustered(false);
  }
  *battle.add_attackers() = troops_of(attacker);
  for (const Formation* defender : stack_at(play.army(enemy_of(side)), area)) {
    *battle.add_defenders() = troops_of(*defender);
  }
  return battle;
}

}  // namespace

MaybeRefusal take_step(Play& play, const Actor& actor, const Step& step) {
  if (auto refusal = check_step(play.knowledge(actor), step)) {
    return refusal;
  }
  const Side side = actor.side;
  const bool joins =
      step.verb() == Step::ATTACK && joinable_battle(play.knowledge(side), step.area()) != nullptr;
  const Formation& formation = *find_formation(play.army(side), step.formation());
  if (points_owed(play.board(), formation, step.area(), step.verb()) > 1) {
    pay_towards(play, side, formation, step.area());
  } else if (!joins && !enemy_holds(play, side, step.area())) {
    relocate(play, side, step.formation(), step.area(), wire::Moved::STEP);
  } else if (step.verb() == Step::ATTACK) {
    engage(play, side, formation, step.area());
  } else {
    reconnoitre(play, side, formation, step.area());
  }
  return kAllowed;
}

void advance(Play& play, Side side, const Formation& committed) {
  const Area area = committed.target();
  const bool can_attack = joinable_battle(play.knowledge(side), area) != nullptr ||
                          !is_locked(play.position().battles, area);
  if (enemy_holds(play, side, area) && can_attack) {
    engage(play, side, committed, area);
  } else if (is_allowed(check_vacancy(play, side, area))) {
    relocate(play, side, committed.name(), area, wire::Moved::ADVANCE);
  } else {
    play.emit(facts::advance_blocked(side, committed.name(), area));
  }
}

void engage(Play& play, Side side, const Formation& formation, Area area, bool by_umpire) {
  const Battle* open = find_by(play.position().battles, &Battle::area, area);
  if (open == nullptr) {
    return play.emit(facts::battle_opened(battle_for(play, side, formation, area, by_umpire)));
  }
  wire::Troops troops = troops_of(formation);
  if (side != open->attacker() || open->card() != play.table().card_number()) {
    troops.set_joined_on(play.table().card_number());
  }
  play.emit(facts::battle_joined(open->number(), side, troops, by_umpire));
}

}  // namespace vedette::rules
