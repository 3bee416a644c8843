#include "common/map/terrain.h"

#include "common/terms/unlisted.h"

namespace vedette {
namespace {

/// In the order of wire::Terrain.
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
