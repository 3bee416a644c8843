#pragma once

#include "common/map/grid.h"
#include "common/text_map/text_layout.h"

namespace vedette {

/// A text layout that shrinks a grid of areas to fit the room, so that a character may stand for
/// several areas.
class ShrunkenGridLayout final : public TextLayout {
 public:
  ShrunkenGridLayout(const Grid& grid, Size room);

  Size size() const override { return size_; }
  Size pitch() const override { return {1, 1}; }
  Rect box(Area area) const override;
  CharGrid draw(Rect window) const override;

 private:
  const Grid& grid_;
  Size size_;
};

}  // namespace vedette
