#pragma once

#include <optional>

#include "common/army/forces.h"
#include "common/map/board.h"

namespace vedette {

/// Says what is in supply for a side (campaign rule 12 and realm rules 15 and 17). It uses the
/// towns that the side believes it or an ally holds, and so reveals nothing.
class Supply {
 public:
  /// Supply passes only through areas that are `open`, which by default are all the passable ones.
  Supply(const Board& board, const wire::Table& table, const wire::Army& army,
         const std::function<bool(Area)>& open = {});

  bool reaches(Area area) const { return !steps_ || (*steps_)[area] <= range_; }
  bool reaches(const wire::Formation& formation) const {
    return !formation.cut_off() && reaches(formation.area());
  }

 private:
  int range_;
  /// Each area's steps from the nearest town, or nothing if supply has no limit.
  std::optional<PerArea<int>> steps_;
};

/// Returns the siege that the army knows the town to be under, or null.
inline const wire::Siege* find_siege(const wire::Army& army, Area town) {
  return find_by(army.sieges(), &wire::Siege::town, town);
}

}  // namespace vedette
