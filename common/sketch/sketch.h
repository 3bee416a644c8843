#pragma once

#include <memory>

#include "common/map/board.h"
#include "common/sketch/plate.h"

namespace vedette {

/// A map laid out in characters. It refers to its board.
class Sketch {
 public:
  virtual ~Sketch() = default;

  virtual Size size() const = 0;
  /// From one area to the next, or about that.
  virtual Size pitch() const = 0;
  /// Where what stands in the area is written.
  virtual Rect box(Area area) const = 0;
  /// The ground, the outlines and the ways.
  virtual Plate plate(Rect window) const = 0;
};

/// The largest that fits the room, or else the smallest that can be played on.
std::unique_ptr<Sketch> close_sketch(const Board& board, Size room);
/// It fits the room, and each box is one character.
std::unique_ptr<Sketch> overview_sketch(const Board& board, Size room);

/// Draws the links, roads and barriers between the sketch's boxes.
void draw_ways(const wire::Map& map, const Sketch& sketch, Plate& plate);

}  // namespace vedette
