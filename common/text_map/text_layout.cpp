#include "common/text_map/text_layout.h"

#include "common/text_map/places_layout.h"
#include "common/text_map/shrunken_grid_layout.h"
#include "common/text_map/tiled_grid_layout.h"

namespace vedette {

std::unique_ptr<TextLayout> playable_layout(const Board& board, Size room) {
  if (board.layout().grid() == nullptr) {
    return std::make_unique<PlacesLayout>(board, room, PlacesLayout::Scale::kPlayable);
  }
  return std::make_unique<TiledGridLayout>(board, tile_for(board, room));
}

std::unique_ptr<TextLayout> overview_layout(const Board& board, Size room) {
  if (board.layout().grid() == nullptr) {
    return std::make_unique<PlacesLayout>(board, room, PlacesLayout::Scale::kWhole);
  }
  return std::make_unique<ShrunkenGridLayout>(*board.layout().grid(), room);
}

void draw_ways(const wire::Map& map, const TextLayout& layout, CharGrid& char_grid) {
  using Kind = CharGrid::Character::Kind;
  const auto middle = [&layout](Area area) { return layout.box(area).middle(); };
  for_each_pair(map.links(), [&](Area one, Area other) {
    char_grid.draw_line(middle(one), middle(other), Kind::kLink);
  });
  for_each_pair(map.roads(), [&](Area one, Area other) {
    char_grid.draw_line(middle(one), middle(other), Kind::kRoad);
  });
  for_each_pair(map.barriers(), [&](Area one, Area other) {
    // Between two rows there may be none to spare, and the middle of each has its symbol.
    const Point between = halfway(middle(one), middle(other));
    const bool is_on_symbol = between == middle(one) || between == middle(other);
    char_grid.stroke(between + Point{is_on_symbol ? 1 : 0, 0}, Kind::kBarrier, '%');
  });
}

}  // namespace vedette
