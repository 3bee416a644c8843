#include "client/web/api/parts.h"
#include "common/crypto/digest.h"
#include "common/drawing/map_svg.h"
#include "common/map/terrain.h"

namespace vedette::web {

namespace {

Json points_json(const std::vector<Point>& points, Point from) {
  Json list = Json::array();
  for (const Point point : points) {
    list.push_back(Json::array({point.x - from.x, point.y - from.y}));
  }
  return list;
}

Json area_json(const Board& board, Area area) {
  const Layout& layout = board.layout();
  Json json = Json::array({board.name(area), layout.middle(area).x, layout.middle(area).y,
                           fmt::format("{}{}", terrain_name(board.terrain(area)),
                                       board.passable(area) ? "" : ", impassable")});
  if (layout.grid() == nullptr && !layout.outline(area).empty()) {
    json.push_back(points_json(layout.outline(area), {}));
  }
  return json;
}

}  // namespace

Json ground_part(const Board& board) {
  if (is_ladder(board)) {
    return nullptr;
  }
  const Layout& layout = board.layout();
  const std::vector<Area> all = layout.areas();
  Json areas = Json::array();
  for (const Area area : all) {
    areas.push_back(area_json(board, area));
  }
  return {
      {"markup", ground_svg(board).str()},
      {"width", layout.dimensions().width},
      {"height", layout.dimensions().height},
      {"margin", kMapMargin},
      {"areaSize", kAreaSize},
      {"shape", keyword(board.map().shape())},
      {"tile", points_json(layout.grid() == nullptr ? std::vector<Point>{} : layout.outline(all[0]),
                           layout.middle(all[0]))},
      {"picture", to_hex(board.map().picture().hash())},
      {"areas", std::move(areas)}};
}

}  // namespace vedette::web
