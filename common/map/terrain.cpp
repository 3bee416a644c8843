#include "common/map/terrain.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/protocol/unlisted.h"

namespace vedette {
namespace {

/// The symbols are in the order of wire::Terrain.
constexpr std::u32string_view kTerrainSymbols = U".*=~^";

}  // namespace

bool is_passable(wire::Terrain terrain) {
  switch (terrain) {
    case wire::OPEN:
    case wire::WOODS:
    case wire::RIVER: return true;
    case wire::SEA:
    case wire::MOUNTAINS:
    case VEDETTE_UNLISTED(wire::Terrain): break;
  }
  return false;
}

int cost_of(wire::Terrain terrain, const wire::Rules& rules) {
  const int given = terrain == wire::OPEN    ? rules.open_cost()
                    : terrain == wire::WOODS ? rules.woods_cost()
                                             : rules.river_cost();
  return std::clamp(given, 1, limits::kStepCost);
}

std::string_view terrain_name(wire::Terrain terrain) {
  switch (terrain) {
    case wire::WOODS: return "woods";
    case wire::RIVER: return "river";
    case wire::SEA: return "sea";
    case wire::MOUNTAINS: return "mountains";
    case wire::OPEN:
    case VEDETTE_UNLISTED(wire::Terrain): break;
  }
  return "open ground";
}

std::string terrain_word(wire::Terrain terrain) {
  return lower_case(wire::Terrain_Name(terrain));
}

char terrain_symbol(wire::Terrain terrain) {
  return static_cast<char>(
      kTerrainSymbols[wire::Terrain_IsValid(terrain) ? static_cast<std::size_t>(terrain) : 0]);
}

std::optional<wire::Terrain> parse_terrain(char32_t symbol) {
  const std::size_t index = kTerrainSymbols.find(symbol);
  return index == std::u32string_view::npos ? std::nullopt
                                            : std::optional{static_cast<wire::Terrain>(index)};
}

}  // namespace vedette
