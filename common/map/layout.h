#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/geometry.h"
#include "common/map/area_numbering.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// A square has sides of this length, in the units that maps are drawn in.
inline constexpr int kAreaSize = 40;

class Grid;
class PlaceList;

/// The shape of a map: what its areas are called, which of them touch, and where each is drawn.
class Layout : public AreaNumbering {
 public:
  using AreaNumbering::AreaNumbering;
  virtual ~Layout() = default;

  /// Returns null for a map of places.
  virtual const Grid* grid() const { return nullptr; }
  /// Returns null for a grid.
  virtual const PlaceList* places() const { return nullptr; }

  // A grid also names and parses areas beyond its edge, so that a refusal can mention them.
  virtual std::string name(Area area) const = 0;
  virtual std::optional<Area> parse(std::string_view text) const = 0;
  /// Returns the advice that follows "X is not an area."
  virtual std::string naming_advice(std::string_view typed) const = 0;
  /// Returns a phrase such as "from A1 to H6".
  virtual std::string extent() const = 0;
  /// Returns a phrase such as "12 by 8 hexes".
  virtual std::string description() const = 0;

  /// Returns the areas that touch this one, even at a corner and whatever their terrain, in reading
  /// order.
  virtual std::vector<Area> touching(Area area) const = 0;
  /// Returns the number of steps between two areas if nothing were in the way.
  virtual int straight_line_steps(Area one, Area other) const = 0;

  /// Returns the size of the drawing.
  virtual Size dimensions() const = 0;
  virtual Point middle(Area area) const = 0;
  /// Returns no corners for a place that is only a point.
  virtual std::vector<Point> outline(Area area) const = 0;
  /// Returns the rectangle of the drawing that the map's picture covers.
  virtual Rect frame_for(const wire::Backdrop& picture) const = 0;
};

std::shared_ptr<const Layout> make_layout(const wire::Map& map, const wire::Rules& rules);

/// Scenario files and JSON use these words, which are in the order of wire::Map::Shape.
inline constexpr std::array<std::string_view, wire::Map::Shape_ARRAYSIZE> kShapeWords{
    "squares", "flat-hexes", "pointy-hexes", "places"};

inline std::string_view keyword(wire::Map::Shape shape) {
  return kShapeWords.at(static_cast<std::size_t>(shape));
}

}  // namespace vedette
