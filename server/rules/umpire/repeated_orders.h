#pragma once

#include <vector>

#include "server/rules/play/play.h"

/// What the players and the umpire did to an army, done again in an `Alternative`, whose formations
/// may be stronger, weaker or lost. Each does as much as the rules then allow. `real` is the
/// position in which it was first done, and says which formations and units the fact means.
namespace vedette::rules {

/// Repeats a draft of replacements, a reorganisation or a renaming. Other facts have no effect.
void repeat_order(Play& play, const Position& real, const wire::Fact& fact);

/// Repeats the umpire's change to a unit, a formation or a town, but for adding one. Gives the
/// identities of the units whose SP it sets outright.
std::vector<int> repeat_correction(Play& play, const Position& real, const wire::Fact& fact);

/// Adds any formation or unit that the correction added. `real` is the position after it.
void repeat_addition(Play& play, const Position& real, const wire::TroopsSet& set);

/// The name, with a number after it if one of the army's other formations has it.
std::string free_name(const wire::Army& army, const std::string& name, int bearer = 0);

}  // namespace vedette::rules
