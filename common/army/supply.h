#pragma once

#include <optional>

#include "common/army/forces.h"
#include "common/map/board.h"

namespace vedette {

/// Says which areas are in supply for a side (campaign rule 12). It uses the towns that the side
/// believes it or an ally holds, and so reveals nothing.
class Supply {
 public:
  Supply(const Board& board, const wire::Table& table, const wire::Army& army);

  bool reaches(Area area) const { return !steps_ || (*steps_)[area] <= range_; }

 private:
  int range_;
  /// Each area's steps from the nearest town, or nothing if supply has no limit.
  std::optional<PerArea<int>> steps_;
};

}  // namespace vedette
