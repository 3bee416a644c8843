#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <iterator>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "common/base/words.h"
#include "common/map/layout.h"
#include "common/map/terrain.h"
#include "common/terms/modes.h"
#include "common/terms/repeated.h"
#include "common/terms/sides.h"
#include "common/terms/verdict.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

inline constexpr int kUnreachable = std::numeric_limits<int>::max();

/// A setting's map as a graph of named areas, with its towns and rules.
class Board {
 public:
  explicit Board(wire::Setting setting);

  const wire::Setting& setting() const { return setting_; }
  const wire::Rules& rules() const { return setting_.rules(); }
  const Mode& mode() const { return mode_of(setting_); }
  const Layout& layout() const { return layout_; }
  const Repeated<wire::Town>& towns() const { return setting_.map().towns(); }

  std::string name(Area area) const { return layout_.name(area); }
  Lines names(std::span<const Area> areas) const;
  bool contains(Area area) const { return layout_.contains(area); }
  wire::Terrain terrain(Area area) const;
  bool passable(Area area) const;
  /// Says why no formation can stand there.
  Verdict check_passable(Area area) const;
  /// In reading order.
  std::vector<Area> passable_areas() const;

  /// Whether a step leads from the one to the other.
  bool adjacent(Area one, Area other) const;
  /// Where a step leads, in reading order.
  std::span<const Area> neighbours(Area area) const {
    const auto [first, count] = exits_[area];
    return std::span{all_exits_}.subspan(first, count);
  }
  template <typename Wanted>
  std::vector<Area> neighbours_if(Area area, Wanted wanted) const {
    std::vector<Area> found;
    std::ranges::copy_if(neighbours(area), std::back_inserter(found), wanted);
    return found;
  }
  /// Steps to the nearest goal, through areas that are `open` (by default, all passable ones).
  PerArea<int> distances(std::span<const Area> goals,
                         const std::function<bool(Area)>& open = {}) const;

  /// Its place in `towns()`.
  std::optional<int> town_index(Area area) const;
  /// The same, for an area that is known to have a town.
  std::size_t town_place(Area town) const;
  const wire::Town* town_at(Area area) const;
  std::vector<Area> capitals(Side side) const;
  /// Says which passable area cannot be reached from the first.
  Verdict check_connected() const;

  /// The same map under other house rules.
  Board with_rules(const wire::Rules& rules) const;

 private:
  /// A stretch of `all_exits_`.
  struct Exits {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  wire::Setting setting_;
  Layout layout_;
  PerArea<std::optional<int>> town_indices_;
  PerArea<Exits> exits_;
  std::vector<Area> all_exits_;
};

inline bool is_ladder(const Board& board) {
  return !board.mode().has_map;
}

inline bool has_platoons(const Board& board) {
  return board.mode().has_platoons;
}

/// Rule 26.
int town_points(const wire::Town& town);

}  // namespace vedette
