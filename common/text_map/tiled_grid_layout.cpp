#include "common/text_map/tiled_grid_layout.h"

#include <algorithm>

namespace vedette {
namespace {

constexpr char kOutside = '#';

std::string run_of(int count, char character) {
  std::string run;
  return run.append(static_cast<std::size_t>(count), character);
}

Tile square_tile(const Grid& grid, Size room) {
  constexpr int kMinWidth = 4;
  const int max_rows = std::clamp(room.height / grid.rows(), 1, 3);
  const int max_columns = room.width / grid.columns();
  // Areas look square at a little over twice as many columns as rows.
  const int height = std::clamp((max_columns - 2) / 2, 1, max_rows);
  const int width = std::clamp(max_columns, kMinWidth, 4 + 3 * height);
  return {{width, height},
          {0, 0, width, height},
          Strings(static_cast<std::size_t>(height), run_of(width, ' '))};
}

/// Returns a flat-topped hex, each of whose slopes is `slope` rows high.
Tile flat_tile(int width, int slope) {
  const auto row = [&](int indent, char left, char inside, char right) {
    const std::string margin = run_of(indent, kOutside);
    return margin + left + run_of(width + 2 * (slope - indent - 1), inside) + right + margin;
  };
  Strings pattern{row(slope - 1, kOutside, '_', kOutside)};
  for (int indent = slope - 1; indent >= 0; --indent) {
    pattern.push_back(row(indent, '/', ' ', '\\'));
  }
  for (int indent = 0; indent < slope; ++indent) {
    pattern.push_back(row(indent, '\\', indent == slope - 1 ? '_' : ' ', '/'));
  }
  return {{width + slope, 2 * slope}, {slope, 1, width, 2 * slope - 1}, pattern};
}

/// Returns a pointed hex. `rise` is one of its slopes, from left to right.
Tile pointy_tile(const std::string& rise, int height) {
  const std::string fall{rise.rbegin(), rise.rend()};
  const int inside = 2 * static_cast<int>(rise.size()) + 1;
  Strings pattern{kOutside + rise + ' ' + fall + kOutside};
  pattern.insert(pattern.end(), static_cast<std::size_t>(height), '|' + run_of(inside, ' ') + '|');
  pattern.push_back(kOutside + fall + ' ' + rise + kOutside);
  return {{inside + 1, height + 1}, {1, 1, inside, height}, pattern};
}

}  // namespace

Tile tile_for(const Board& board, Size room) {
  if (board.map().shape() == wire::Map::SQUARES) {
    return square_tile(*board.layout().grid(), room);
  }
  const std::vector<Tile> tiles =
      board.map().shape() == wire::Map::FLAT_HEXES
          ? std::vector{flat_tile(9, 2), flat_tile(6, 2), flat_tile(6, 1), flat_tile(4, 1)}
          : std::vector{pointy_tile("_.-'", 3), pointy_tile(".-'", 2), pointy_tile(".'", 1)};
  return *std::find_if(tiles.begin(), tiles.end() - 1, [&](const Tile& tile) {
    const Size size = TiledGridLayout{board, tile}.size();
    return size.width <= room.width && size.height <= room.height;
  });
}

Tile text_tile_for(const Board& board) {
  return board.map().shape() == wire::Map::FLAT_HEXES ? flat_tile(6, 1) : pointy_tile(".-'", 1);
}

Size TiledGridLayout::size() const {
  Size size;
  // One of the last two columns or rows is the shifted one.
  for (const int back : {1, 2}) {
    for (const Cell cell : {Cell{grid_.columns() - back, grid_.rows() - 1},
                            Cell{grid_.columns() - 1, grid_.rows() - back}}) {
      if (const Area area = grid_.at(cell); area != wire::NO_AREA) {
        const Point corner = corner_of(area);
        size.width = std::max(size.width, corner.x + static_cast<int>(tile_.pattern[0].size()));
        size.height = std::max(size.height, corner.y + static_cast<int>(tile_.pattern.size()));
      }
    }
  }
  return size;
}

CharGrid TiledGridLayout::draw(Rect window) const {
  CharGrid char_grid{window};
  const auto [width, height] = tile_.pitch;
  for_each_point({window.x / width - 2, window.y / height - 2, window.width / width + 4,
                  window.height / height + 4},
                 [&](Point cell) {
                   if (const Area area = grid_.at({cell.x, cell.y}); area != wire::NO_AREA) {
                     pattern(area, char_grid);
                   }
                 });
  draw_ways(board_.map(), *this, char_grid);
  return char_grid;
}

Point TiledGridLayout::corner_of(Area area) const {
  const Point halves = grid_.in_half_cells(area);
  return {halves.x * tile_.pitch.width / 2, halves.y * tile_.pitch.height / 2};
}

void TiledGridLayout::pattern(Area area, CharGrid& char_grid) const {
  const Point corner = corner_of(area);
  for (int y = 0; const std::string& row : tile_.pattern) {
    for (int x = 0; const char glyph : row) {
      const Point point = corner + Point{x++, y};
      // The underscores along the top lie at the foot of the hex above.
      if (glyph != kOutside && (y > 0 || glyph != '_')) {
        char_grid.paint(point, area);
      }
      if (glyph != kOutside && glyph != ' ') {
        char_grid.stroke(point, CharGrid::Character::Kind::kOutline, glyph);
      }
    }
    ++y;
  }
}

}  // namespace vedette
