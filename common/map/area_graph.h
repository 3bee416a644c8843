#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/map/layout.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// One step from an area to a neighbour: what joins the two, and what the step costs.
struct MapEdge {
  enum class Kind : std::uint8_t { kBorder, kLink, kRoad };
  Kind kind = Kind::kBorder;
  /// The points that the step costs, going out and coming back.
  std::uint8_t cost = 1;
  std::uint8_t cost_back = 1;
};

/// The graph of a map: where each step leads, and what it costs (rules 2 and 27 to 29).
class AreaGraph {
 public:
  AreaGraph(const Layout& layout, const wire::Map& map, const wire::Rules& rules);

  /// Returns the area's neighbours in reading order.
  std::span<const Area> neighbours(Area area) const { return range_of(neighbours_, area); }
  /// Returns the edge to each of the area's neighbours, in the same order.
  std::span<const MapEdge> edges(Area area) const { return range_of(edges_, area); }

 private:
  /// The part of `neighbours_` and `edges_` that belongs to one area.
  struct EdgeRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  template <typename T>
  std::span<const T> range_of(const std::vector<T>& all, Area area) const {
    const auto [first, count] = ranges_[area];
    return std::span{all}.subspan(first, count);
  }

  PerArea<EdgeRange> ranges_;
  std::vector<Area> neighbours_;
  std::vector<MapEdge> edges_;
};

/// Calls `visit` with each consecutive pair of each chain.
template <typename Chains, typename Visit>
void for_each_pair(const Chains& chains, Visit visit) {
  for (const wire::Chain& chain : chains) {
    for (int end = 1; end < chain.areas_size(); ++end) {
      visit(chain.areas(end - 1), chain.areas(end));
    }
  }
}

}  // namespace vedette
