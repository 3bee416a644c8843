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
  /// This is 0 unless a link has a cost of its own.
  int cost = 0;
};

/// Returns the links, roads and barriers at each area. If one pair has several, the last counts.
PerArea<std::vector<MapConnection>> connections_of(const Layout& layout, const wire::Map& map) {
  PerArea<std::vector<MapConnection>> connections{layout, {}};
  const auto add = [&](const auto& chains, std::optional<MapEdge::Kind> kind) {
    for (const wire::Chain& chain : chains) {
      for_each_pair(std::span{&chain, 1}, [&](Area one, Area other) {
        connections[one].push_back({other, kind, chain.cost()});
        connections[other].push_back({one, kind, chain.cost()});
      });
    }
  };
  add(map.links(), MapEdge::Kind::kLink);
  add(map.roads(), MapEdge::Kind::kRoad);
  add(map.barriers(), std::nullopt);
  return connections;
}

/// Returns what a step by that connection costs into the terrain, with this turn's events (realm
/// rule 8).
std::uint8_t step_cost(const wire::Map& map, const wire::Rules& rules, const MapConnection& way,
                       wire::Terrain terrain) {
  const bool is_road = way.kind == MapEdge::Kind::kRoad;
  int cost = is_road ? 1 : way.cost;
  if (cost == 0) {
    cost = cost_of(map, terrain, rules);
  }
  for (const wire::CostChange& change : rules.cost_changes()) {
    const bool applies =
        is_road ? change.ground() == kRoadWord
                : change.ground().empty() || change.ground() == terrain_word(map, terrain);
    cost += applies ? change.by() : 0;
  }
  return static_cast<std::uint8_t>(std::clamp(cost, 1, limits::kStepCost));
}

}  // namespace

AreaGraph::AreaGraph(const Layout& layout, const wire::Map& map, const wire::Rules& rules)
    : ranges_(layout, {}) {
  const auto terrain = [&](Area area) {
    return map.terrain(static_cast<int>(layout.index_of(area)));
  };
  const auto is_open = [&](Area area) { return is_passable(map, terrain(area)); };
  // Rule 2 says when a diagonal step is allowed.
  const auto may_cross = [&](Area from, Area to) {
    const Area one_side = area_at(column_of(from), row_of(to));
    const Area other_side = area_at(column_of(to), row_of(from));
    const bool is_diagonal =
        map.shape() == wire::Map::SQUARES && one_side != from && one_side != to;
    return !is_diagonal || rules.corners() ||
           (rules.gaps() && !is_open(one_side) && !is_open(other_side));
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
    for (const MapConnection& way : connections) {
      if (way.kind && is_open(way.to)) {
        neighbours_.push_back(way.to);
        edges_.push_back({*way.kind, step_cost(map, rules, way, terrain(way.to)),
                          step_cost(map, rules, way, terrain(area))});
        ++range.count;
      }
    }
  }
}

}  // namespace vedette
