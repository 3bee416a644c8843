#pragma once

#include <memory>

#include "common/map/board.h"
#include "common/text_map/char_grid.h"

namespace vedette {

/// A map laid out in characters, for a terminal or for plain text. Its board must outlive it.
class TextLayout {
 public:
  virtual ~TextLayout() = default;

  virtual Size size() const = 0;
  /// Returns the distance from one area to the next, or about that.
  virtual Size pitch() const = 0;
  /// Returns the box in which an area's town and counters are written.
  virtual Rect box(Area area) const = 0;
  /// Draws the ground, outlines, links, roads and barriers that are in the window.
  virtual CharGrid draw(Rect window) const = 0;
};

/// Returns the largest layout that fits fits the room, or else the smallest that can be played on.
std::unique_ptr<TextLayout> playable_layout(const Board& board, Size room);
/// Returns a layout that fits the room, with one character for each box.
std::unique_ptr<TextLayout> overview_layout(const Board& board, Size room);

/// Draws the links, roads and barriers between the layout's boxes.
void draw_ways(const wire::Map& map, const TextLayout& layout, CharGrid& char_grid);

}  // namespace vedette
