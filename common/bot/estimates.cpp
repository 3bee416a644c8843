#include "common/bot/estimates.h"

#include <algorithm>
#include <ranges>

#include "common/game/battles.h"
#include "common/game/lineups.h"

namespace vedette::bot {
namespace {

/// After this many cards the enemy could be anywhere, and it is worth looking again.
constexpr int kCardsRemembered = 10;

int sp_in(const wire::Sighting& sighting, const wire::Army& own) {
  int units = 0;
  for (const Formation& formation : own.formations()) {
    units += formation.units_size();
  }
  switch (sighting.detail_case()) {
    case wire::Sighting::kSp:
      return sighting.sp();
    case wire::Sighting::kTroops:
      return sp_of(sighting.troops().formations());
    case wire::Sighting::kUnits:
      return sighting.units() * sp_of(own) / std::max(units, 1);
    case wire::Sighting::DETAIL_NOT_SET:
      break;
  }
  return sp_of(own) / std::max(own.formations_size(), 1);
}

void learn_from(const wire::BattleClosed& closed, Side enemy, Estimates& estimates) {
  const Battle& battle = closed.battle();
  const bool attacker_won = closed.result().winner() == win_for(battle.attacker());
  const Repeated<wire::Troops>& force = force_of(battle, enemy);
  for (const wire::Troops& troops : force) {
    estimates.erase(troops.area());
  }
  if (attacker_won && battle.attacker() != enemy) {
    return;  // It has retreated out of sight.
  }
  for (const wire::Troops& troops : force) {
    if (const int sp = sp_of(troops_left(closed.result(), enemy, troops).units()); sp > 0) {
      estimates[attacker_won ? battle.area() : troops.area()] += sp;
    }
  }
}

}  // namespace

Estimates estimate_enemy(const Outlook& outlook, std::span<const wire::Report> log) {
  Estimates estimates;
  // A watched area can be attacked on what was seen, however long ago.
  for (const wire::Sighting& sighting : outlook.army.sightings()) {
    if (watches(outlook.army, sighting.area())) {
      estimates[sighting.area()] = sp_in(sighting, outlook.army);
    }
  }
  const auto is_forgotten = [&](const wire::Report& report) {
    return report.card() < outlook.table.card_number() - kCardsRemembered ||
           report.fact().has_rewound();
  };
  for (const wire::Report& report :
       std::span{std::find_if(log.rbegin(), log.rend(), is_forgotten).base(), log.end()}) {
    const wire::Fact& fact = report.fact();
    if (fact.has_scouted() || fact.has_disclosed()) {
      const wire::Sighting& sighting =
          fact.has_scouted() ? fact.scouted().sighting() : fact.disclosed().sighting();
      estimates[sighting.area()] = sp_in(sighting, outlook.army);
    } else if (fact.has_battle_closed() && !is_fixture(fact.battle_closed().battle())) {
      learn_from(fact.battle_closed(), enemy_of(outlook.army.side()), estimates);
    } else if (fact.has_moved()) {
      estimates.erase(fact.moved().to());
    }
  }
  return estimates;
}

}  // namespace vedette::bot
