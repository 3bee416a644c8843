#include "common/game/board.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "common/game/chance_tables.h"

namespace vedette {
namespace {

/// In the order of wire::Terrain.
constexpr std::u32string_view kTerrainSymbols = U".*=~^";

}  // namespace

Board::Board(wire::Setting setting)
    : setting_(std::move(setting)), town_indices_(map(), std::nullopt), exits_(map(), 0) {
  *setting_.mutable_rules() = with_usual_tables(setting_.rules());
  for (int index = 0; index < towns().size(); ++index) {
    town_indices_[towns()[index].area()] = index;
  }
  for (const Area area : passable_areas()) {
    for (unsigned bit = 1; const auto& [across, down] : kAround) {
      const Area other = find(column_of(area) + across, row_of(area) + down);
      exits_[area] |= static_cast<std::uint8_t>(passable(other) && adjacent(area, other) ? bit : 0);
      bit *= 2;
    }
  }
}

Area Board::find(int column, int row) const {
  const bool inside = column >= 0 && column < map().columns() && row >= 0 && row < map().rows();
  return inside ? area_at(column, row) : wire::NO_AREA;
}

bool Board::contains(Area area) const {
  return area > wire::NO_AREA && find(column_of(area), row_of(area)) == area;
}

wire::Terrain Board::terrain(Area area) const {
  return map().terrain(row_of(area) * map().columns() + column_of(area));
}

bool Board::passable(Area area) const {
  return contains(area) && terrain(area) != wire::SEA && terrain(area) != wire::MOUNTAINS;
}

Verdict Board::check_passable(Area area) const {
  if (!contains(area)) {
    return refuse(Refusal::NO_SUCH_AREA, "{} is off the map, which runs from A1 to {}.", area,
                  area_at(map().columns() - 1, map().rows() - 1));
  }
  if (!passable(area)) {
    return refuse(Refusal::IMPASSABLE, "{} is {}, which is impassable.", area,
                  terrain_name(terrain(area)));
  }
  return kAllowed;
}

std::vector<Area> Board::passable_areas() const {
  std::vector<Area> areas;
  for (int row = 0; row < map().rows(); ++row) {
    for (int column = 0; column < map().columns(); ++column) {
      if (passable(area_at(column, row))) {
        areas.push_back(area_at(column, row));
      }
    }
  }
  return areas;
}

bool Board::adjacent(Area one, Area other) const {
  return crow_steps(one, other) == 1;
}

std::vector<Area> Board::neighbours(Area area) const {
  std::vector<Area> areas;
  areas.reserve(kAround.size());
  for_each_neighbour(area, [&areas](Area other) { areas.push_back(other); });
  return areas;
}

int Board::crow_steps(Area one, Area other) const {
  const int across = std::abs(column_of(one) - column_of(other));
  const int down = std::abs(row_of(one) - row_of(other));
  return rules().corners() ? std::max(across, down) : across + down;
}

Grid<int> Board::distances(std::span<const Area> goals,
                           const std::function<bool(Area)>& open) const {
  Grid<int> steps{map(), kUnreachable};
  std::vector<Area> found;
  found.reserve(steps.size());
  for (const Area goal : goals) {
    steps[goal] = 0;
    found.push_back(goal);
  }
  for (std::size_t place = 0; place < found.size(); ++place) {
    const int further = steps[found[place]] + 1;
    for_each_neighbour(found[place], [&](Area next) {
      if (steps[next] == kUnreachable && (!open || open(next))) {
        steps[next] = further;
        found.push_back(next);
      }
    });
  }
  return steps;
}

std::optional<int> Board::town_index(Area area) const {
  return contains(area) ? town_indices_[area] : std::nullopt;
}

std::size_t Board::town_place(Area town) const {
  return static_cast<std::size_t>(town_index(town).value());
}

const wire::Town* Board::town_at(Area area) const {
  const std::optional<int> index = town_index(area);
  return index ? &towns()[*index] : nullptr;
}

std::vector<Area> Board::capitals(Side side) const {
  std::vector<Area> areas;
  for (const wire::Town& town : towns()) {
    if (town.capital() && town.owner() == side) {
      areas.push_back(town.area());
    }
  }
  return areas;
}

Verdict Board::check_connected() const {
  const std::vector<Area> areas = passable_areas();
  if (areas.empty()) {
    return refuse(Refusal::IMPASSABLE, "The map has no passable area.");
  }
  const Grid<int> steps = distances(std::span{areas}.first(1));
  const auto cut_off =
      std::ranges::find(areas, kUnreachable, [&](Area area) { return steps[area]; });
  if (cut_off == areas.end()) {
    return kAllowed;
  }
  return refuse(Refusal::IMPASSABLE,
                "All passable areas must connect, but {} cannot be reached from {}.", *cut_off,
                areas.front());
}

Board Board::with_rules(const wire::Rules& rules) const {
  wire::Setting changed = setting_;
  *changed.mutable_rules() = rules;
  return Board{std::move(changed)};
}

int town_points(const wire::Town& town) {
  constexpr int kCapitalPoints = 3;
  return town.capital() ? kCapitalPoints : 1;
}

std::string_view terrain_name(wire::Terrain terrain) {
  switch (terrain) {
    case wire::WOODS:
      return "woods";
    case wire::RIVER:
      return "river";
    case wire::SEA:
      return "sea";
    case wire::MOUNTAINS:
      return "mountains";
    default:
      return "open ground";
  }
}

char terrain_symbol(wire::Terrain terrain) {
  return static_cast<char>(
      kTerrainSymbols[wire::Terrain_IsValid(terrain) ? static_cast<std::size_t>(terrain) : 0]);
}

std::optional<wire::Terrain> parse_terrain(char32_t symbol) {
  const std::size_t place = kTerrainSymbols.find(symbol);
  return place == std::u32string_view::npos ? std::nullopt
                                            : std::optional{static_cast<wire::Terrain>(place)};
}

}  // namespace vedette
