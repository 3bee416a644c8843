#include "client/web/desk/parts.h"
#include "common/drawing/map_svg.h"
#include "common/map/terrain.h"

namespace vedette::web {

Json ground_part(const Board& board) {
  if (is_ladder(board)) {
    return nullptr;
  }
  Json areas = Json::array();
  for (const Area area : board.layout().areas()) {
    const MapPoint middle = middle_of(board, area);
    areas.push_back(Json::array({board.name(area), middle.x, middle.y,
                                 fmt::format("{}{}", terrain_name(board.terrain(area)),
                                             board.passable(area) ? "" : ", impassable")}));
  }
  const MapPoint extent = extent_of(board);
  return {{"markup", ground_svg(board).str()},
          {"width", extent.x},
          {"height", extent.y},
          {"margin", kMapMargin},
          {"areaSize", kAreaSize},
          {"areas", std::move(areas)}};
}

}  // namespace vedette::web
