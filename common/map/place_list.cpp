#include "common/map/place_list.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "common/base/unicode.h"
#include "common/map/area_graph.h"

namespace vedette {
namespace {

/// A bounding box, in the scenario's own unit of length.
struct Bounds {
  double left = std::numeric_limits<double>::max();
  double top = left;
  double right = -left;
  double bottom = -left;

  void include(double x, double y) {
    left = std::min(left, x);
    top = std::min(top, y);
    right = std::max(right, x);
    bottom = std::max(bottom, y);
  }
};

Bounds bounds_of(const wire::Map& map) {
  Bounds bounds;
  for (const wire::Site& place : map.places()) {
    bounds.include(place.spot().x(), place.spot().y());
    for (const wire::Spot& corner : place.outline()) {
      bounds.include(corner.x(), corner.y());
    }
  }
  if (map.has_picture() || map.places().empty()) {
    bounds.include(0, 0);
    bounds.include(map.picture().width(), map.picture().height());
  }
  return bounds;
}

/// Returns the length that a quarter of the roads and links are shorter than, or 0 if there are
/// none.
double short_way(const wire::Map& map) {
  std::vector<double> lengths;
  for (const auto* chains : {&map.roads(), &map.links()}) {
    for_each_pair(*chains, [&](Area one, Area other) {
      const wire::Spot& from = map.places().at(one - 1).spot();
      const wire::Spot& to = map.places().at(other - 1).spot();
      lengths.push_back(std::hypot(from.x() - to.x(), from.y() - to.y()));
    });
  }
  std::ranges::sort(lengths);
  return lengths.empty() ? 0 : lengths[lengths.size() / 4];
}

}  // namespace

PlaceList::PlaceList(const wire::Map& map) : Layout(limits::kMapSide, map.places_size()) {
  constexpr double kMaxWaysAcross = 2 * limits::kMapSide;
  const Bounds bounds = bounds_of(map);
  const double span = std::max(bounds.right - bounds.left, bounds.bottom - bounds.top);
  const double way = std::max(short_way(map), span / kMaxWaysAcross);
  left_ = bounds.left;
  top_ = bounds.top;
  scale_ = std::isnormal(kSpacing / way) ? kSpacing / way : 1;
  margin_ = map.has_picture() ? 0 : kAreaSize;
  for (const wire::Site& place : map.places()) {
    named_.try_emplace(fold_case(place.name()), place_area(static_cast<int>(names_.size())));
    names_.push_back(place.name());
    middles_.push_back(drawn(place.spot()));
    std::vector<Point>& outline = outlines_.emplace_back();
    for (const wire::Spot& corner : place.outline()) {
      outline.push_back(drawn(corner));
    }
  }
  const Point far = drawn(bounds.right, bounds.bottom);
  dimensions_ = {std::max(far.x + margin_, 1), std::max(far.y + margin_, 1)};
  if (map.has_picture()) {
    const Point corner = drawn(0, 0);
    picture_ = {corner.x, corner.y, rounded(map.picture().width() * scale_),
                rounded(map.picture().height() * scale_)};
  }
}

Point PlaceList::drawn(double x, double y) const {
  // Scenery may lie any distance off the map, and must not overflow.
  static constexpr double kFar = 1e6;
  const auto scaled = [this](double length) {
    return margin_ + rounded(std::clamp(length * scale_, -kFar, kFar));
  };
  return {scaled(x - left_), scaled(y - top_)};
}

std::string PlaceList::name(Area area) const {
  return contains(area) ? names_[index_of(area)] : "?";
}

std::optional<Area> PlaceList::parse(std::string_view text) const {
  const auto found = named_.find(fold_case(tidy(text)));
  return found == named_.end() ? std::nullopt : std::optional{found->second};
}

std::string PlaceList::naming_advice(std::string_view typed) const {
  const std::string hint = suggestion(typed, names_);
  return hint.empty() ? fmt::format(" Write the name of a place, such as {}.", names_.front())
                      : hint;
}

std::string PlaceList::extent() const {
  return fmt::format("from {} to {}", names_.front(), names_.back());
}

int PlaceList::straight_line_steps(Area one, Area other) const {
  // Most ways are longer than the spacing, and only a way makes places one step apart.
  constexpr double kDefaultWay = 1.3 * kSpacing;
  return one == other ? 0
                      : std::max(2, rounded(distance(middle(one), middle(other)) / kDefaultWay));
}

}  // namespace vedette
