#include "common/text/descriptions/map_figure.h"

#include <algorithm>

#include "common/base/unicode.h"
#include "common/text_map/places_layout.h"
#include "common/text_map/tiled_grid_layout.h"

namespace vedette {
namespace {

using Symbols = std::function<std::string(Area)>;

constexpr int kPageColumns = 76;
constexpr int kMaxDiagramColumns = 200;

std::string without_trailing_spaces(std::string line) {
  return line.erase(line.find_last_not_of(' ') + 1);
}

/// A grid of characters with words written over it.
class TextFigure {
 public:
  explicit TextFigure(CharGrid chars) : chars_(std::move(chars)) {
    for_each_point(chars_.window(),
                   [this](Point point) { cells_.emplace_back(1, chars_.at(point).glyph); });
  }

  CharGrid& chars() { return chars_; }

  void write(Point start, const std::string& text) {
    const Rect row{start.x, start.y, display_width(text), 1};
    const Rect window = chars_.window();
    if (!window.contains(start) || !window.contains(start + Point{row.width - 1, 0})) {
      return;
    }
    chars_.reserve(row);
    const auto first = cells_.begin() + index_of(start);
    std::fill_n(first, row.width, "");
    *first = text;
  }

  std::string line(int y) const {
    const auto first = cells_.begin() + index_of({chars_.window().x, y});
    return join(std::span{first, first + chars_.window().width}, "");
  }

 private:
  int index_of(Point point) const {
    return (point.y - chars_.window().y) * chars_.window().width + point.x - chars_.window().x;
  }

  CharGrid chars_;
  /// A word lies whole in its first cell, and leaves its other cells empty.
  Strings cells_;
};

Strings squares_figure(const Grid& grid, const Symbols& symbols_for) {
  constexpr int kColumnsInBand = 12;
  Strings lines;
  for (int first = 0; first < grid.columns(); first += kColumnsInBand) {
    const int end = std::min(first + kColumnsInBand, grid.columns());
    std::string header = "    ";
    for (int column = first; column < end; ++column) {
      header += fmt::format("{:<6}", grid.column_label(column));
    }
    lines.push_back(header);
    for (int row = 0; row < grid.rows(); ++row) {
      std::string& line = lines.emplace_back(fmt::format("{:>3} ", grid.row_label(row)));
      for (int column = first; column < end; ++column) {
        line += fmt::format("{:<6}", symbols_for(grid.at({column, row})));
      }
    }
  }
  return lines;
}

Strings hexes_figure(const Board& board, const Symbols& symbols_for) {
  const Grid& grid = *board.layout().grid();
  const TiledGridLayout tiling{board, text_tile_for(board)};
  const int pitch = tiling.pitch().width;
  const int overhang = tiling.size().width - grid.columns() * pitch;
  const int in_band = (kPageColumns - overhang) / pitch;
  Strings lines;
  for (int first = 0; first < grid.columns(); first += in_band) {
    const int columns = std::min(in_band, grid.columns() - first);
    TextFigure figure{
        tiling.draw({first * pitch, -1, columns * pitch + overhang, tiling.size().height + 1})};
    Strings margin(static_cast<std::size_t>(tiling.size().height));
    for_each_point({first, 0, columns, grid.rows()}, [&](Point cell) {
      const Area area = grid.at({cell.x, cell.y});
      const Rect box = tiling.box(area);
      const std::string symbols = symbols_for(area);
      figure.write({box.x + std::max(box.width - display_width(symbols), 0) / 2, box.y}, symbols);
      if (cell.y == 0) {
        figure.write({box.middle().x, -1}, grid.column_label(cell.x));
      }
      if (cell.x == first) {
        margin.at(static_cast<std::size_t>(box.y)) = grid.row_label(cell.y);
      }
    });
    lines.push_back("    " + figure.line(-1));
    for (int y = 0; const std::string& number : margin) {
      lines.push_back(fmt::format("{:>3} {}", number, figure.line(y++)));
    }
  }
  return lines;
}

Strings places_figure(const Board& board, const Symbols& symbols_for) {
  const Size drawn = board.layout().dimensions();
  const int rows = std::min(kPageColumns * drawn.height / drawn.width / 2 + 2, kPageColumns);
  const PlacesLayout diagram{board, {kPageColumns, rows}, PlacesLayout::Scale::kPlayable};
  const auto [width, height] = diagram.size();
  if (std::max(width, height) > kMaxDiagramColumns) {
    return {};
  }
  TextFigure figure{diagram.draw({0, 0, std::max(width + 4, kPageColumns), height})};
  PerArea<Rect> written{board.layout(), {}};
  for (const Area area : board.layout().areas()) {
    // A dot would be lost among those of the links.
    std::string symbols = symbols_for(area);
    std::ranges::replace(symbols, '.', 'o');
    const Point start = diagram.box(area).middle();
    figure.write(start, symbols);
    written[area] = {start.x - 1, start.y, display_width(symbols) + 2, 1};
  }
  for (const Area area : board.layout().areas()) {
    const std::string name = board.name(area);
    if (const std::optional<Rect> room =
            figure.chars().reserve_beside(written[area], display_width(name))) {
      figure.write(room->corner(), name);
    }
  }
  Strings lines;
  for (int y = 0; y < height; ++y) {
    lines.push_back(figure.line(y));
  }
  return lines;
}

}  // namespace

Strings map_figure(const Board& board, const Symbols& symbols_for) {
  Strings lines;
  if (board.layout().grid() == nullptr) {
    lines = places_figure(board, symbols_for);
  } else if (board.map().shape() == wire::Map::SQUARES) {
    lines = squares_figure(*board.layout().grid(), symbols_for);
  } else {
    lines = hexes_figure(board, symbols_for);
  }
  return texts_of(lines, without_trailing_spaces);
}

}  // namespace vedette
