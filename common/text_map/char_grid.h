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
  struct Character {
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
      : window_(window), characters_(static_cast<std::size_t>(window.width * window.height)) {}

  Rect window() const { return window_; }
  /// Returns the character at a point of the layout, which must be in the window.
  const Character& at(Point point) const { return characters_.at(index_of(point)); }

  // The functions that draw ignore whatever is outside the window.
  void paint(Point point, Area area);
  void stroke(Point point, Character::Kind kind, char glyph);
  /// Draws the line of a link or a road.
  void draw_line(Point from, Point to, Character::Kind kind);
  /// Reserves a rectangle for text, which no line or name may then cover.
  void reserve(Rect rect);

  /// Reserves a row for a name of that width, beside `box` or at its foot, if there is room.
  std::optional<Rect> reserve_beside(Rect box, int width);

 private:
  std::size_t index_of(Point point) const;
  /// Counts the characters that a name there would hide. Returns nothing if it cannot go there.
  std::optional<int> count_hidden(Rect row) const;

  Rect window_;
  std::vector<Character> characters_;
};

}  // namespace vedette
