#include "common/map/compass.h"

#include <algorithm>
#include <tuple>

namespace vedette {
namespace {

/// Returns 1 if `other` lies exactly at that bearing, falling to -1 if it lies opposite.
double alignment(const Layout& layout, Area from, Area other, std::size_t bearing) {
  const Point way = layout.middle(other) - layout.middle(from);
  const Point unit = kBearings.at(bearing);
  return (way.x * unit.x + way.y * unit.y) / std::max(distance({}, way) * distance({}, unit), 1.0);
}

std::size_t best_bearing(const Layout& layout, Area from, Area other) {
  std::size_t best = 0;
  for (std::size_t bearing = 1; bearing < kBearings.size(); ++bearing) {
    if (alignment(layout, from, other, bearing) > alignment(layout, from, other, best)) {
      best = bearing;
    }
  }
  return best;
}

}  // namespace

std::string_view bearing_name(const Layout& layout, Area from, Area other) {
  constexpr std::array<std::string_view, kBearings.size()> kNames{
      "north-west", "north", "north-east", "west", "east", "south-west", "south", "south-east"};
  return kNames.at(best_bearing(layout, from, other));
}

CompassRose compass_rose_of(const Board& board, Area area) {
  const Layout& layout = board.layout();
  const std::vector<Area> touching = layout.touching(area);
  /// Measures how well one neighbour suits one bearing.
  struct Fit {
    bool touches;
    double alignment;
    Area other;
    std::size_t bearing;
  };
  std::vector<Fit> fits;
  for (const Area other : board.neighbours(area)) {
    for (std::size_t bearing = 0; bearing < kBearings.size(); ++bearing) {
      // No neighbour is given a bearing that points away from it.
      if (const double cosine = alignment(layout, area, other, bearing); cosine > 0) {
        fits.push_back({contains(touching, other), cosine, other, bearing});
      }
    }
  }
  std::ranges::stable_sort(fits, std::greater{},
                           [](const Fit& fit) { return std::tie(fit.touches, fit.alignment); });
  CompassRose rose;
  const auto assign = [&ring = rose.ring](Area other, std::size_t bearing) {
    if (ring.at(bearing) == wire::NO_AREA && !contains(ring, other)) {
      ring.at(bearing) = other;
    }
  };
  for (const Fit& fit : fits) {
    assign(fit.other, fit.bearing);
  }
  for (const Area other : touching) {
    assign(other, best_bearing(layout, area, other));
  }
  rose.others = board.neighbours_if(area, [&](Area other) { return !contains(rose.ring, other); });
  return rose;
}

}  // namespace vedette
