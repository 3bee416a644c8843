#include "common/battle/stand_ins.h"

#include "common/army/commands.h"
#include "common/army/forces.h"
#include "common/battle/lineups.h"
#include "common/protocol/sides.h"
#include "common/battle/parties.h"

namespace vedette {
namespace {

std::string player_of_unit(const Battle& battle, Side side, const wire::Troops& troops,
                           const std::string& unit) {
  std::string player = own_player_of(battle, side, troops);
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

std::string own_player_of(const Battle& battle, Side side, const wire::Troops& troops) {
  if (is_platoon_battle(battle)) {
    return troops.formation();
  }
  return troops.has_command() ? troops.command() : std::string{keyword(side)};
}

bool may_hand_over(const wire::Seat& seat, Side side, const wire::Troops& troops) {
  if (seat.audience() == wire::PUBLIC) {
    return seat.has_platoon() && seat.platoon() == troops.formation();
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

std::vector<Contingent> contingents_of(const Battle& battle) {
  std::vector<Contingent> all;
  for (const Side side : parties_to(battle)) {
    for (const wire::Troops& troops : force_of(battle, side)) {
      if (is_platoon_battle(battle)) {
        all.push_back({side, troops.formation(), "", sp_of(troops.units()),
                       player_of_unit(battle, side, troops, "")});
        continue;
      }
      for (const wire::Unit& unit : troops.units()) {
        all.push_back({side, troops.formation(), unit.name(), unit.sp(),
                       player_of_unit(battle, side, troops, unit.name())});
      }
    }
  }
  return all;
}

Strings players_for(const Battle& battle, Side side) {
  Strings players;
  for (const Contingent& one : contingents_of(battle)) {
    if (one.side == side && !contains(players, one.player)) {
      players.push_back(one.player);
    }
  }
  return players;
}

}  // namespace vedette
