#include <map>

#include "client/web/api/parts.h"
#include "common/crypto/digest.h"
#include "common/drawing/map_svg.h"
#include "common/map/crossings.h"
#include "common/map/terrain.h"

namespace vedette::web {
namespace {

void add_points(Repeated<page::Point>& list, const std::vector<Point>& points, Point origin) {
  for (const Point point : points) {
    page::Point& added = *list.Add();
    added.set_x(point.x - origin.x);
    added.set_y(point.y - origin.y);
  }
}

page::Ground::Shape shape_message(wire::Map::Shape shape) {
  if (shape == wire::Map::PLACES) {
    return page::Ground::PLACES;
  }
  return shape == wire::Map::SQUARES ? page::Ground::SQUARES : page::Ground::HEXES;
}

void add_areas(page::Ground& ground, const Board& board) {
  const Layout& layout = board.layout();
  std::map<std::string, int> terrain_indexes;
  page::Ground::AreaColumns& columns = *ground.mutable_areas();
  for (const Area area : layout.areas()) {
    const std::string name =
        is_ferry(board, area) ? "a ferry, which counts as a river" : board.terrain_name(area);
    const auto [terrain, is_new] = terrain_indexes.try_emplace(name, ground.terrains_size());
    if (is_new) {
      page::Ground::Terrain& added = *ground.add_terrains();
      added.set_name(name);
      added.set_is_passable(board.passable(area));
    }
    columns.add_names(board.name(area));
    columns.add_xs(layout.middle(area).x);
    columns.add_ys(layout.middle(area).y);
    columns.add_terrain_indexes(terrain->second);
    if (layout.grid() == nullptr && !layout.outline(area).empty()) {
      page::Ground::Region& region = *ground.add_regions();
      region.set_area(board.name(area));
      add_points(*region.mutable_corners(), layout.outline(area), {});
    }
  }
}

}  // namespace

page::Ground ground_part(const Board& board) {
  const Layout& layout = board.layout();
  page::Ground ground;
  ground.set_markup(ground_svg(board).str());
  ground.set_width(layout.dimensions().width);
  ground.set_height(layout.dimensions().height);
  ground.set_margin(kMapMargin);
  ground.set_area_size(kAreaSize);
  ground.set_shape(shape_message(board.map().shape()));
  ground.set_picture_hash(to_hex(board.map().picture().hash()));
  if (layout.grid() != nullptr) {
    const Area first = layout.areas().front();
    add_points(*ground.mutable_tile(), layout.outline(first), layout.middle(first));
  }
  add_areas(ground, board);
  return ground;
}

}  // namespace vedette::web
