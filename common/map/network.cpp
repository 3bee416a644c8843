#include "common/map/network.h"

#include <algorithm>
#include <optional>

#include "common/map/terrain.h"

namespace vedette {
namespace {

struct Joint {
  Area to;
  /// With none, it is a barrier.
  std::optional<Way::Kind> kind;
};

/// Of two for one pair, the later counts.
PerArea<std::vector<Joint>> joints_of(const Layout& layout, const wire::Map& map) {
  PerArea<std::vector<Joint>> joints{layout, {}};
  const auto add = [&](const auto& chains, std::optional<Way::Kind> kind) {
    for_each_pair(chains, [&](Area one, Area other) {
      joints[one].push_back({other, kind});
      joints[other].push_back({one, kind});
    });
  };
  add(map.links(), Way::Kind::kLink);
  add(map.roads(), Way::Kind::kRoad);
  add(map.barriers(), std::nullopt);
  return joints;
}

}  // namespace

Network::Network(const Layout& layout, const wire::Map& map, const wire::Rules& rules)
    : stretches_(layout, {}) {
  const auto terrain = [&](Area area) {
    return map.terrain(static_cast<int>(layout.index_of(area)));
  };
  const auto is_open = [&](Area area) { return is_passable(terrain(area)); };
  // Rule 2.
  const auto may_cross = [&](Area from, Area to) {
    const Area one_side = area_at(column_of(from), row_of(to));
    const Area other_side = area_at(column_of(to), row_of(from));
    const bool is_diagonal =
        map.shape() == wire::Map::SQUARES && one_side != from && one_side != to;
    return !is_diagonal || rules.corners() ||
           (rules.gaps() && !is_open(one_side) && !is_open(other_side));
  };
  const auto cost = [&](Way::Kind kind, Area to) {
    return static_cast<std::uint8_t>(kind == Way::Kind::kRoad ? 1 : cost_of(terrain(to), rules));
  };

  const PerArea<std::vector<Joint>> given = joints_of(layout, map);
  std::vector<Joint> joints;
  for (const Area area : layout.areas()) {
    if (!is_open(area)) {
      continue;
    }
    joints.assign(given[area].rbegin(), given[area].rend());
    for (const Area other : layout.touching(area)) {
      if (may_cross(area, other)) {
        joints.push_back({other, Way::Kind::kBorder});
      }
    }
    if (!given[area].empty()) {
      std::ranges::stable_sort(joints, {}, &Joint::to);
      joints.erase(std::ranges::unique(joints, {}, &Joint::to).begin(), joints.end());
    }
    Stretch& stretch = stretches_[area] = {.first = static_cast<std::uint32_t>(ways_.size())};
    for (const auto& [to, kind] : joints) {
      if (kind && is_open(to)) {
        neighbours_.push_back(to);
        ways_.push_back({*kind, cost(*kind, to), cost(*kind, area)});
        ++stretch.count;
      }
    }
  }
}

}  // namespace vedette
