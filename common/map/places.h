#pragma once

#include <unordered_map>

#include "common/base/words.h"
#include "common/map/layout.h"

namespace vedette {

/// The id of a map's place, by its position in the list.
constexpr Area place_area(int index) {
  return static_cast<Area>(index + 1);
}

/// A map of named places, or with outlines of regions. None of them touches another.
class Places final : public Layout {
 public:
  explicit Places(const wire::Map& map);

  std::string name(Area area) const override;
  std::optional<Area> parse(std::string_view text) const override;
  std::string naming_advice(std::string_view typed) const override;
  std::string extent() const override;
  std::string description() const override { return count_of(size(), "place"); }
  std::vector<Area> touching(Area /*area*/) const override { return {}; }
  int crow_steps(Area one, Area other) const override;
  Size dimensions() const override { return dimensions_; }
  Point middle(Area area) const override { return middles_.at(index_of(area)); }
  std::vector<Point> outline(Area area) const override { return outlines_.at(index_of(area)); }
  Rect frame_for(const wire::Backdrop& /*picture*/) const override { return picture_; }

  /// How far apart the closer neighbours are drawn, which leaves room for a counter and a name.
  static constexpr int kSpacing = 2 * kAreaSize;

 private:
  Strings names_;
  /// By the name in folded case.
  std::unordered_map<std::string, Area> named_;
  std::vector<Point> middles_;
  std::vector<std::vector<Point>> outlines_;
  Size dimensions_;
  Rect picture_;
};

}  // namespace vedette
