#pragma once

#include <vector>

#include "server/rules/context/rule_context.h"

/// These functions repeat what the players and the umpire did to an army in an
/// `AlternativeHistory`, whose formations may be stronger, weaker or lost. Each does as much as the
/// rules then allow. `real` is the position in which it was first done, and says which formations
/// and units the fact means.
namespace vedette::rules {

/// Repeats a draft of replacements, a reorganisation or a renaming. Other facts have no effect.
void repeat_order(RuleContext& context, const Position& real, const wire::Fact& fact);

/// Repeats the umpire's change to a unit, a formation or a town, unless it adds one. Returns the
/// identities of the units whose SP it sets outright.
std::vector<int> repeat_correction(RuleContext& context, const Position& real,
                                   const wire::Fact& fact);

/// Adds any formation or unit that a correction, a purchase or an event added. `real` is the
/// position after it.
void repeat_addition(RuleContext& context, const Position& real, const wire::TroopsSet& set);

/// Returns the name, with a number after it if one of the army's other formations has it.
std::string free_name(const wire::Army& army, const std::string& name, int bearer = 0);

}  // namespace vedette::rules
