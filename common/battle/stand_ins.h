#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/battle/battles.h"

/// These functions say who plays each part of a battle on the table (campaign rule 24).
namespace vedette {

/// Returns the side that the seat stands in for, or NO_SIDE.
Side side_stood_in_for(const Battle& battle, std::string_view seat);
/// Returns the name of the seat that plays the side's troops unless they are handed over. The
/// neutrals have none.
std::string own_player_of(const wire::Setting& setting, const Battle& battle, Side side,
                          const wire::Troops& troops);
/// Returns whether the seat may hand those troops of the side over, and take them back.
bool may_hand_over(const wire::Seat& seat, const Battle& battle, Side side,
                   const wire::Troops& troops);

/// Gives the formation or the units to the stand-in, or with no seat back to their own player.
void hand_over(Battle& battle, const wire::StandIn& to);

/// The smallest part of a battle that somebody can play: a unit, or a whole platoon.
struct Contingent {
  Side side;
  std::string formation;
  /// The unit is empty for a platoon.
  std::string unit;
  int sp;
  std::string player;
};

std::vector<Contingent> contingents_of(const wire::Setting& setting, const Battle& battle);
/// Returns the names of the seats that play for the side's party, each once.
Strings players_for(const wire::Setting& setting, const Battle& battle, Side side);

/// Returns whether the stand-in's seat also plays for the other party.
bool plays_both_parties(const wire::Setting& setting, const Battle& battle,
                        const wire::StandIn& one);

/// Returns whether the battle is against a neutral garrison that has been handed to nobody.
bool lacks_defender(const Battle& battle);

}  // namespace vedette
