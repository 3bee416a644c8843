#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/geometry.h"
#include "common/map/numbering.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// The side of a square, in the units that maps are drawn in.
inline constexpr int kAreaSize = 40;

class Grid;

/// The shape of a map: what its areas are called, which of them touch, and where each is drawn.
class Layout : public Numbering {
 public:
  using Numbering::Numbering;
  virtual ~Layout() = default;

  /// Null for a map of places.
  virtual const Grid* grid() const { return nullptr; }

  // On a grid both serve for an area beyond the edge, so that a refusal can name it.
  virtual std::string name(Area area) const = 0;
  virtual std::optional<Area> parse(std::string_view text) const = 0;
  /// Follows "X is not an area."
  virtual std::string naming_advice(std::string_view typed) const = 0;
  /// "from A1 to H6"
  virtual std::string extent() const = 0;
  /// "12 by 8 hexes"
  virtual std::string description() const = 0;

  /// In reading order, whatever their terrain, and even if only at a corner.
  virtual std::vector<Area> touching(Area area) const = 0;
  /// The steps between them if nothing were in the way.
  virtual int crow_steps(Area one, Area other) const = 0;

  /// Of the drawing.
  virtual Size dimensions() const = 0;
  virtual Point middle(Area area) const = 0;
  /// Empty for a place that is only a point.
  virtual std::vector<Point> outline(Area area) const = 0;
  /// Where the map's picture goes, if it has one.
  virtual Rect frame_for(const wire::Backdrop& picture) const = 0;
};

std::shared_ptr<const Layout> make_layout(const wire::Map& map, const wire::Rules& rules);

/// As a scenario and JSON have them, in the order of wire::Map::Shape.
inline constexpr std::array<std::string_view, wire::Map::Shape_ARRAYSIZE> kShapeWords{
    "squares", "flat-hexes", "pointy-hexes", "places"};

inline std::string_view keyword(wire::Map::Shape shape) {
  return kShapeWords.at(static_cast<std::size_t>(shape));
}

}  // namespace vedette
