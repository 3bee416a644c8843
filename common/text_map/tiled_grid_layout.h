#pragma once

#include "common/map/grid.h"
#include "common/text_map/text_layout.h"

namespace vedette {

/// The characters with which one square or hex is drawn.
struct Tile {
  Size pitch;
  Rect box;
  /// In this pattern, spaces are the area's ground and "#" is outside it. The rest is its outline.
  Strings pattern;
};

/// Returns the largest tile with which which the map fits the room, or else the smallest.
Tile tile_for(const Board& board, Size room);
/// Returns a hex of one row, with room for a town and a counter in plain text.
Tile text_tile_for(const Board& board);

/// A text layout for squares or hexes, which repeats one tile for every area.
class TiledGridLayout final : public TextLayout {
 public:
  TiledGridLayout(const Board& board, Tile tile)
      : board_(board), grid_(*board.layout().grid()), tile_(std::move(tile)) {}

  Size size() const override;
  Size pitch() const override { return tile_.pitch; }
  Rect box(Area area) const override { return tile_.box.moved(corner_of(area)); }
  CharGrid draw(Rect window) const override;

 private:
  Point corner_of(Area area) const;
  void pattern(Area area, CharGrid& char_grid) const;

  const Board& board_;
  const Grid& grid_;
  Tile tile_;
};

}  // namespace vedette
