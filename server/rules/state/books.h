#pragma once

#include <optional>

#include "server/rules/state/position.h"

namespace vedette::rules {

/// A formation's books are its units, its stragglers, its draws on the pool and its page of the
/// muster roll. They leave out its orders, and what it has done on this card.

/// The formation on the map with that number, whatever it is now called. Null if none has it.
inline const Formation* find_numbered(const wire::Army& army, int number) {
  return find_by(army.formations(), &Formation::number, number);
}

/// The books of a formation that is not on the map have only its number and any page.
wire::Recounted books_of(const Position& position, Side side, int number);
/// Whether the two agree in everything but the formation's name, command and place.
bool same_strength(const wire::Recounted& one, const wire::Recounted& other);
void copy_strength(const Formation& from, Formation& to);

/// What the fact does to one of the formation's units, if it is the umpire's correction of one.
std::optional<MusterRoll::Correction> correction_in(const wire::Fact& fact,
                                                    const Formation& formation);

}  // namespace vedette::rules
