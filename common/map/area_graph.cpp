#include "common/map/area_graph.h"

#include <algorithm>
#include <optional>

#include "common/map/terrain.h"

namespace vedette {
namespace {

/// A border, link, road or barrier between an area and another.
struct MapConnection {
  Area to;
  /// A barrier has no kind.
  std::optional<MapEdge::Kind> kind;
};

/// Returns the links, roads and barriers at each area. If one pair has several, the last counts.
PerArea<std::vector<MapConnection>> connections_of(const Layout& layout, const wire::Map& map) {
  PerArea<std::vector<MapConnection>> connections{layout, {}};
  const auto add = [&](const auto& chains, std::optional<MapEdge::Kind> kind) {
    for_each_pair(chains, [&](Area one, Area other) {
      connections[one].push_back({other, kind});
      connections[other].push_back({one, kind});
    });
  };
  add(map.links(), MapEdge::Kind::kLink);
  add(map.roads(), MapEdge::Kind::kRoad);
  add(map.barriers(), std::nullopt);
  return connections;
}

}  // namespace

AreaGraph::AreaGraph(const Layout& layout, const wire::Map& map, const wire::Rules& rules)
    : ranges_(layout, {}) {
  const auto terrain = [&](Area area) {
    return map.terrain(static_cast<int>(layout.index_of(area)));
  };
  const auto is_open = [&](Area area) { return is_passable(terrain(area)); };
  // Rule 2 says when a diagonal step is allowed.
  const auto may_cross = [&](Area from, Area to) {
    const Area one_side = area_at(column_of(from), row_of(to));
    const Area other_side = area_at(column_of(to), row_of(from));
    const bool is_diagonal =
        map.shape() == wire::Map::SQUARES && one_side != from && one_side != to;
    return !is_diagonal || rules.corners() ||
           (rules.gaps() && !is_open(one_side) && !is_open(other_side));
  };
  const auto cost = [&](MapEdge::Kind kind, Area to) {
    return static_cast<std::uint8_t>(kind == MapEdge::Kind::kRoad ? 1
                                                                  : cost_of(terrain(to), rules));
  };

  const PerArea<std::vector<MapConnection>> given = connections_of(layout, map);
  std::vector<MapConnection> connections;
  for (const Area area : layout.areas()) {
    if (!is_open(area)) {
      continue;
    }
    connections.assign(given[area].rbegin(), given[area].rend());
    for (const Area other : layout.touching(area)) {
      if (may_cross(area, other)) {
        connections.push_back({other, MapEdge::Kind::kBorder});
      }
    }
    if (!given[area].empty()) {
      std::ranges::stable_sort(connections, {}, &MapConnection::to);
      connections.erase(std::ranges::unique(connections, {}, &MapConnection::to).begin(),
                        connections.end());
    }
    EdgeRange& range = ranges_[area] = {.first = static_cast<std::uint32_t>(edges_.size())};
    for (const auto& [to, kind] : connections) {
      if (kind && is_open(to)) {
        neighbours_.push_back(to);
        edges_.push_back({*kind, cost(*kind, to), cost(*kind, area)});
        ++range.count;
      }
    }
  }
}

}  // namespace vedette
