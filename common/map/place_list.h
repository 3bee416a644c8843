#pragma once

#include <unordered_map>

#include "common/base/words.h"
#include "common/map/layout.h"

namespace vedette {

/// Returns the id of the place with that index in the map's list.
constexpr Area place_area(int index) {
  return static_cast<Area>(index + 1);
}

/// The layout of a map of named places, which may have outlines. No place touches another, so only
/// roads and links join them.
class PlaceList final : public Layout {
 public:
  explicit PlaceList(const wire::Map& map);

  const PlaceList* places() const override { return this; }
  std::string name(Area area) const override;
  std::optional<Area> parse(std::string_view text) const override;
  std::string naming_advice(std::string_view typed) const override;
  std::string extent() const override;
  std::string description() const override { return count_of(size(), "place"); }
  std::vector<Area> touching(Area /*area*/) const override { return {}; }
  int straight_line_steps(Area one, Area other) const override;
  Size dimensions() const override { return dimensions_; }
  Point middle(Area area) const override { return middles_.at(index_of(area)); }
  std::vector<Point> outline(Area area) const override { return outlines_.at(index_of(area)); }
  Rect frame_for(const wire::Backdrop& /*picture*/) const override { return picture_; }

  /// Converts from the scenario's unit to the drawing's.
  Point drawn(const wire::Spot& spot) const { return drawn(spot.x(), spot.y()); }

  /// The closer neighbours are drawn this far apart, which leaves room for a counter and a name.
  static constexpr int kSpacing = 2 * kAreaSize;

 private:
  Point drawn(double x, double y) const;

  double left_ = 0;
  double top_ = 0;
  double scale_ = 1;
  int margin_ = 0;
  Strings names_;
  /// The keys are the names in folded case.
  std::unordered_map<std::string, Area> named_;
  std::vector<Point> middles_;
  std::vector<std::vector<Point>> outlines_;
  Size dimensions_;
  Rect picture_;
};

}  // namespace vedette
