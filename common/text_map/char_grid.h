#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/base/geometry.h"
#include "common/map/area.h"

namespace vedette {

/// A window on a sketch, character by character.
class CharGrid {
 public:
  struct Mark {
    /// Later kinds cover earlier ones.
    enum class Kind : std::uint8_t { kGround, kOutline, kTerrain, kLink, kRoad, kBarrier, kTaken };

    /// Whose ground it is, if anyone's.
    Area area = wire::NO_AREA;
    Kind kind = Kind::kGround;
    /// In ASCII.
    char glyph = ' ';
  };

  explicit CharGrid(Rect window)
      : window_(window), marks_(static_cast<std::size_t>(window.width * window.height)) {}

  Rect window() const { return window_; }
  /// The point is the sketch's, and must be in the window.
  const Mark& at(Point point) const { return marks_.at(index_of(point)); }

  // What is outside the window is ignored.
  void paint(Point point, Area area);
  void stroke(Point point, Mark::Kind kind, char glyph);
  /// A line of links or roads.
  void join(Point from, Point to, Mark::Kind kind);
  /// Something is written there, which no line or name may cover.
  void take(Rect rect);

  /// Takes a row for a name of that width, beside `box` or at its foot, if there is room.
  std::optional<Rect> take_room_beside(Rect box, int width);

 private:
  std::size_t index_of(Point point) const;
  /// How much a name there would hide. Empty if it cannot go there.
  std::optional<int> harm_of(Rect row) const;

  Rect window_;
  std::vector<Mark> marks_;
};

}  // namespace vedette
