#pragma once

#include <memory>

#include "common/map/board.h"
#include "common/text_map/char_grid.h"

namespace vedette {

/// A map laid out in characters. It refers to its board.
class TextLayout {
 public:
  virtual ~TextLayout() = default;

  virtual Size size() const = 0;
  /// From one area to the next, or about that.
  virtual Size pitch() const = 0;
  /// Where what stands in the area is written.
  virtual Rect box(Area area) const = 0;
  /// The ground, the outlines and the ways.
  virtual CharGrid plate(Rect window) const = 0;
};

/// The largest that fits the room, or else the smallest that can be played on.
std::unique_ptr<TextLayout> close_sketch(const Board& board, Size room);
/// It fits the room, and each box is one character.
std::unique_ptr<TextLayout> overview_sketch(const Board& board, Size room);

/// Draws the links, roads and barriers between the sketch's boxes.
void draw_ways(const wire::Map& map, const TextLayout& sketch, CharGrid& plate);

}  // namespace vedette
