#pragma once

#include "common/map/grid.h"
#include "common/sketch/sketch.h"

namespace vedette {

/// A grid squeezed into the room, so that a character may stand for several areas.
class Miniature final : public Sketch {
 public:
  Miniature(const Grid& grid, Size room);

  Size size() const override { return size_; }
  Size pitch() const override { return {1, 1}; }
  Rect box(Area area) const override;
  Plate plate(Rect window) const override;

 private:
  const Grid& grid_;
  Size size_;
};

}  // namespace vedette
