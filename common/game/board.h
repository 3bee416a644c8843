#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "common/game/area.h"
#include "common/game/repeated.h"
#include "common/game/sides.h"
#include "common/game/verdict.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// A value for each area of a map.
template <typename T>
class Grid {
 public:
  Grid(const wire::Map& map, const T& initial)
      : columns_(map.columns()),
        values_(static_cast<std::size_t>(map.columns() * map.rows()), initial) {}

  T& operator[](Area area) { return values_.at(index_of(area)); }
  const T& operator[](Area area) const { return values_.at(index_of(area)); }
  std::size_t size() const { return values_.size(); }

 private:
  std::size_t index_of(Area area) const {
    const int index = row_of(area) * columns_ + column_of(area);
    return static_cast<std::size_t>(index);
  }

  int columns_;
  std::vector<T> values_;
};

inline constexpr int kUnreachable = std::numeric_limits<int>::max();

/// A setting's map as an adjacency graph, with its towns and rules.
class Board {
 public:
  explicit Board(wire::Setting setting);

  const wire::Setting& setting() const { return setting_; }
  const wire::Rules& rules() const { return setting_.rules(); }
  const wire::Map& map() const { return setting_.map(); }
  const Repeated<wire::Town>& towns() const { return map().towns(); }

  /// NO_AREA if that is off the map.
  Area find(int column, int row) const;
  bool contains(Area area) const;
  wire::Terrain terrain(Area area) const;
  bool passable(Area area) const;
  /// Says why no formation can stand there.
  Verdict check_passable(Area area) const;
  /// In reading order.
  std::vector<Area> passable_areas() const;

  bool adjacent(Area one, Area other) const;
  /// The passable ones, in reading order.
  std::vector<Area> neighbours(Area area) const;
  template <typename Visit>
  void for_each_neighbour(Area area, Visit visit) const {
    for (unsigned exits = exits_[area]; exits != 0; exits &= exits - 1) {
      const auto [across, down] = kAround.at(static_cast<std::size_t>(std::countr_zero(exits)));
      visit(static_cast<Area>(area + down * limits::kMapSide + across));
    }
  }
  /// The steps between them if nothing were in the way.
  int crow_steps(Area one, Area other) const;
  /// Steps to the nearest goal, through areas that are `open` (by default, all passable ones).
  Grid<int> distances(std::span<const Area> goals,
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
  /// Across and down, in reading order.
  static constexpr std::array<std::pair<int, int>, 8> kAround{
      {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

  wire::Setting setting_;
  Grid<std::optional<int>> town_indices_;
  /// A bit for each of kAround that is a neighbour.
  Grid<std::uint8_t> exits_;
};

/// Rule 26.
int town_points(const wire::Town& town);

std::string_view terrain_name(wire::Terrain terrain);
/// As in a scenario's map.
char terrain_symbol(wire::Terrain terrain);
std::optional<wire::Terrain> parse_terrain(char32_t symbol);

}  // namespace vedette
