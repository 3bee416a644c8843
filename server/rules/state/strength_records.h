#pragma once

#include <optional>

#include "server/rules/state/position.h"

namespace vedette::rules {

/// A formation's strength record is its units, tags, supply and stragglers, its draws on the pool
/// and its entry in the unit register. It leaves out orders, and what the formation has done on
/// this card.

/// Returns the formation on the map with that number, whatever it is now called, or null.
inline const Formation* find_numbered(const wire::Army& army, int number) {
  return find_by(army.formations(), &Formation::number, number);
}

/// Returns the formation's strength record. For one that is not on the map, that is only its number
/// and any entry in the register.
wire::Recounted strength_record_of(const Position& position, Side side, int number);
/// Returns whether two records agree in everything but the formation's name, command and area.
bool same_strength(const wire::Recounted& one, const wire::Recounted& other);
void copy_strength(const Formation& from, Formation& to);

/// Returns the umpire's correction to one of the formation's units, if the fact is one.
std::optional<UnitRegister::Correction> correction_in(const wire::Fact& fact,
                                                      const Formation& formation);

}  // namespace vedette::rules
