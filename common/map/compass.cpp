#include "common/map/compass.h"

#include <algorithm>
#include <tuple>

namespace vedette {
namespace {

/// From 1 if the other lies exactly at that bearing, to -1 if it is opposite.
double aptness(const Layout& layout, Area from, Area other, std::size_t bearing) {
  const Point way = layout.middle(other) - layout.middle(from);
  const Point unit = kBearings.at(bearing);
  return (way.x * unit.x + way.y * unit.y) / std::max(distance({}, way) * distance({}, unit), 1.0);
}

std::size_t best_bearing(const Layout& layout, Area from, Area other) {
  std::size_t best = 0;
  for (std::size_t bearing = 1; bearing < kBearings.size(); ++bearing) {
    if (aptness(layout, from, other, bearing) > aptness(layout, from, other, best)) {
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

Environs environs_of(const Board& board, Area area) {
  const Layout& layout = board.layout();
  const std::vector<Area> touching = layout.touching(area);
  struct Fit {
    bool touches;
    double aptness;
    Area other;
    std::size_t bearing;
  };
  std::vector<Fit> fits;
  for (const Area other : board.neighbours(area)) {
    for (std::size_t bearing = 0; bearing < kBearings.size(); ++bearing) {
      // Nothing is put on the wrong side.
      if (const double apt = aptness(layout, area, other, bearing); apt > 0) {
        fits.push_back({contains(touching, other), apt, other, bearing});
      }
    }
  }
  std::ranges::stable_sort(fits, std::greater{},
                           [](const Fit& fit) { return std::tie(fit.touches, fit.aptness); });
  Environs environs;
  const auto seat = [&ring = environs.ring](Area other, std::size_t bearing) {
    if (ring.at(bearing) == wire::NO_AREA && !contains(ring, other)) {
      ring.at(bearing) = other;
    }
  };
  for (const Fit& fit : fits) {
    seat(fit.other, fit.bearing);
  }
  for (const Area other : touching) {
    seat(other, best_bearing(layout, area, other));
  }
  environs.others =
      board.neighbours_if(area, [&](Area other) { return !contains(environs.ring, other); });
  return environs;
}

}  // namespace vedette
