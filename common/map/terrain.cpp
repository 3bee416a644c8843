#include "common/map/terrain.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/base/unicode.h"

namespace vedette {
namespace {

/// The symbols are in the order of wire::Terrain.
constexpr std::string_view kTerrainSymbols = ".*=~^";

}  // namespace

std::vector<wire::Terrain> terrains_of(const wire::Map& map) {
  std::vector terrains{wire::OPEN, wire::WOODS, wire::RIVER, wire::SEA, wire::MOUNTAINS};
  for (int index = 0; index < map.terrains_size(); ++index) {
    terrains.push_back(static_cast<wire::Terrain>(wire::FIRST_NAMED_TERRAIN + index));
  }
  return terrains;
}

const wire::NamedTerrain* find_named_terrain(const wire::Map& map, wire::Terrain terrain) {
  const int index = terrain - wire::FIRST_NAMED_TERRAIN;
  return index >= 0 && index < map.terrains_size() ? &map.terrains(index) : nullptr;
}

bool is_passable(const wire::Map& map, wire::Terrain terrain) {
  const wire::NamedTerrain* named = find_named_terrain(map, terrain);
  return named == nullptr
             ? terrain == wire::OPEN || terrain == wire::WOODS || terrain == wire::RIVER
             : named->cost() > 0;
}

int cost_of(const wire::Map& map, wire::Terrain terrain, const wire::Rules& rules) {
  const wire::NamedTerrain* named = find_named_terrain(map, terrain);
  const int given = named != nullptr         ? named->cost()
                    : terrain == wire::OPEN  ? rules.open_cost()
                    : terrain == wire::WOODS ? rules.woods_cost()
                                             : rules.river_cost();
  return std::clamp(given, 1, limits::kStepCost);
}

std::string terrain_name(const wire::Map& map, wire::Terrain terrain) {
  return terrain == wire::OPEN ? "open ground" : terrain_word(map, terrain);
}

std::string terrain_word(const wire::Map& map, wire::Terrain terrain) {
  const wire::NamedTerrain* named = find_named_terrain(map, terrain);
  return named == nullptr ? lower_case(wire::Terrain_Name(terrain)) : named->name();
}

char terrain_symbol(const wire::Map& map, wire::Terrain terrain) {
  if (const wire::NamedTerrain* named = find_named_terrain(map, terrain)) {
    return named->symbol()[0];
  }
  const auto index = static_cast<std::size_t>(terrain);
  return kTerrainSymbols[index < kTerrainSymbols.size() ? index : 0];
}

std::optional<wire::Terrain> parse_terrain(const wire::Map& map, char32_t symbol) {
  const std::vector<wire::Terrain> all = terrains_of(map);
  const auto found = std::ranges::find(all, symbol, [&map](wire::Terrain terrain) {
    return static_cast<char32_t>(terrain_symbol(map, terrain));
  });
  return found == all.end() ? std::nullopt : std::optional{*found};
}

}  // namespace vedette
