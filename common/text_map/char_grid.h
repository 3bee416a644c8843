#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/base/geometry.h"
#include "common/map/area.h"

namespace vedette {

/// The characters of one rectangular window on a text map, on which its lines are drawn and room
/// for names is reserved.
class CharGrid {
 public:
  /// The contents of one character of the grid.
  struct Mark {
    /// Later kinds cover earlier ones.
    enum class Kind : std::uint8_t {
      kGround,
      kOutline,
      kTerrain,
      kLink,
      kRoad,
      kBarrier,
      kReserved
    };

    /// The character belongs to this area, if to any.
    Area area = wire::NO_AREA;
    Kind kind = Kind::kGround;
    /// The glyph is always ASCII.
    char glyph = ' ';
  };

  explicit CharGrid(Rect window)
      : window_(window), marks_(static_cast<std::size_t>(window.width * window.height)) {}

  Rect window() const { return window_; }
  /// Returns the character at a point of the layout, which must be in the window.
  const Mark& at(Point point) const { return marks_.at(index_of(point)); }

  // The functions that draw ignore whatever is outside the window.
  void paint(Point point, Area area);
  void stroke(Point point, Mark::Kind kind, char glyph);
  /// Draws the line of a link or a road.
  void draw_line(Point from, Point to, Mark::Kind kind);
  /// Reserves a rectangle for text, which no line or name may then cover.
  void take(Rect rect);

  /// Reserves a row for a name of that width, beside `box` or at its foot, if there is room.
  std::optional<Rect> take_room_beside(Rect box, int width);

 private:
  std::size_t index_of(Point point) const;
  /// Counts the characters that a name there would hide. Returns nothing if it cannot go there.
  std::optional<int> count_hidden(Rect row) const;

  Rect window_;
  std::vector<Mark> marks_;
};

}  // namespace vedette
