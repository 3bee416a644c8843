#pragma once

#include <optional>

#include "common/army/forces.h"
#include "common/map/board.h"

namespace vedette {

/// Campaign rule 12: where a side is in supply. It goes by the towns that the side believes it
/// holds, and so can show it nothing.
class Supply {
 public:
  Supply(const Board& board, const wire::Army& army);

  bool reaches(Area area) const { return !steps_ || (*steps_)[area] <= range_; }

 private:
  int range_;
  /// From the nearest town. Nothing if supply has no limit.
  std::optional<PerArea<int>> steps_;
};

}  // namespace vedette
