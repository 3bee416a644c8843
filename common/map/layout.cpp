#include "common/map/layout.h"

#include "common/map/hex_grid.h"
#include "common/map/place_list.h"
#include "common/map/square_grid.h"
#include "common/protocol/unlisted.h"

namespace vedette {

std::shared_ptr<const Layout> make_layout(const wire::Map& map, const wire::Rules& rules) {
  switch (map.shape()) {
    case wire::Map::FLAT_HEXES:
    case wire::Map::POINTY_HEXES: return std::make_shared<HexGrid>(map);
    case wire::Map::PLACES: return std::make_shared<PlaceList>(map);
    case wire::Map::SQUARES:
    case VEDETTE_UNLISTED(wire::Map::Shape): break;
  }
  return std::make_shared<SquareGrid>(map, rules.corners());
}

}  // namespace vedette
