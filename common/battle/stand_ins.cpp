#include "common/battle/stand_ins.h"

#include "common/army/commands.h"
#include "common/army/forces.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/protocol/sides.h"

namespace vedette {
namespace {

std::string player_of_unit(const wire::Setting& setting, const Battle& battle, Side side,
                           const wire::Troops& troops, const std::string& unit) {
  std::string player = own_player_of(setting, battle, side, troops);
  for (const wire::StandIn& one : battle.stand_ins()) {
    if (one.side() == side && one.formation() == troops.formation() &&
        (one.units().empty() || contains(one.units(), unit))) {
      player = one.seat();
    }
  }
  return player;
}

}  // namespace

Side side_stood_in_for(const Battle& battle, std::string_view seat) {
  const wire::StandIn* stand_in = find_by(battle.stand_ins(), &wire::StandIn::seat, seat);
  return stand_in == nullptr ? wire::NO_SIDE : stand_in->side();
}

std::string own_player_of(const wire::Setting& setting, const Battle& battle, Side side,
                          const wire::Troops& troops) {
  if (is_platoon_battle(battle)) {
    return troops.formation();
  }
  if (side == wire::NEUTRAL) {
    return "";
  }
  return troops.has_command() ? troops.command() : keyword(setting, side);
}

bool may_hand_over(const wire::Seat& seat, const Battle& battle, Side side,
                   const wire::Troops& troops) {
  if (side == wire::NEUTRAL && side_stood_in_for(battle, seat.name()) == side) {
    return true;
  }
  if (seat.audience() == wire::PUBLIC) {
    return seat.has_platoon() && seat.platoon() == troops.formation();
  }
  // Whoever attacks a neutral garrison finds somebody to play it, but cannot take it away again.
  if (side == wire::NEUTRAL && seat.audience() != wire::UMPIRE) {
    return lacks_defender(battle) && takes_part(battle, side_of(seat.audience()));
  }
  return seat.audience() == wire::UMPIRE ||
         (side_of(seat.audience()) == side && leads(seat.command(), troops.command()));
}

void hand_over(Battle& battle, const wire::StandIn& to) {
  // An entry for a whole formation comes before those for its parts, which override it.
  erase_where(*battle.mutable_stand_ins(), [&to](const wire::StandIn& one) {
    return one.side() == to.side() && one.formation() == to.formation() && to.units().empty();
  });
  for (wire::StandIn& one : *battle.mutable_stand_ins()) {
    if (one.side() == to.side() && one.formation() == to.formation() && !one.units().empty()) {
      erase_where(*one.mutable_units(),
                  [&to](const std::string& unit) { return contains(to.units(), unit); });
      if (one.units().empty()) {
        one.clear_seat();
      }
    }
  }
  *battle.add_stand_ins() = to;
  erase_by(*battle.mutable_stand_ins(), &wire::StandIn::seat, "");
}

std::vector<Contingent> contingents_of(const wire::Setting& setting, const Battle& battle) {
  std::vector<Contingent> all;
  for (const Side party : parties_to(battle)) {
    for (const wire::Troops& troops : force_of(battle, party)) {
      const Side side = owner_of(troops, party);
      if (is_platoon_battle(battle)) {
        all.push_back({side, troops.formation(), "", sp_of(troops.units()),
                       player_of_unit(setting, battle, side, troops, "")});
        continue;
      }
      for (const wire::Unit& unit : troops.units()) {
        all.push_back({side, troops.formation(), unit.name(), unit.sp(),
                       player_of_unit(setting, battle, side, troops, unit.name())});
      }
    }
  }
  return all;
}

Strings players_for(const wire::Setting& setting, const Battle& battle, Side side) {
  Strings players;
  for (const Contingent& one : contingents_of(setting, battle)) {
    if (party_of(battle, one.side) == party_of(battle, side) && !one.player.empty() &&
        !contains(players, one.player)) {
      players.push_back(one.player);
    }
  }
  return players;
}

bool plays_both_parties(const wire::Setting& setting, const Battle& battle,
                        const wire::StandIn& one) {
  return contains(players_for(setting, battle, opponent_in(battle, one.side())), one.seat()) ||
         party_of(battle, side_stood_in_for(battle, one.seat())) != party_of(battle, one.side());
}

bool lacks_defender(const Battle& battle) {
  return battle.defender() == wire::NEUTRAL &&
         find_by(battle.stand_ins(), &wire::StandIn::side, wire::NEUTRAL) == nullptr;
}

}  // namespace vedette
