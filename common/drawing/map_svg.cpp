#include "common/drawing/map_svg.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "common/base/words.h"
#include "common/drawing/coast.h"
#include "common/map/squares.h"
#include "common/text/html.h"

namespace vedette {
namespace {

constexpr std::string_view kDefinitions = R"svg(<defs>
<pattern id="grid" width="40" height="40" patternUnits="userSpaceOnUse"><path d="M40 0H0V40" class="grid"/></pattern>
<g id="tree"><path d="M0 2v5" class="trunk"/><circle cy="-2" r="5.5" class="crown"/></g>
<g id="woods"><use href="#tree" x="2" y="-9"/><use href="#tree" x="-10" y="-1"/><use href="#tree" x="11" y="3"/><use href="#tree" x="-1" y="9"/></g>
<g id="peak"><path d="M-13 9 0-12 13 9z" class="peak"/><path d="M0-12 13 9H3L4 0z" class="shade"/></g>
<g id="mountains"><use href="#peak" x="7" y="-4"/><use href="#peak" x="-6" y="6"/></g>
<path id="capital" d="M0-7 1.900-2.500 6.700-2.200 3 1 4.100 5.700 0 3.200-4.100 5.700-3 1-6.700-2.200-1.900-2.500z"/>

</defs>)svg";

/// That far from the middle of the area.
std::string point_near(const Board& board, Area area, int across, int down) {
  const MapPoint middle = middle_of(board, area);
  return fmt::format("{} {}", middle.x + across, middle.y + down);
}

/// A river joins the river areas around it, and where it ends it runs into any sea or off the map.
Html river_path(const Board& board, Area area) {
  const auto is = [&](wire::Terrain terrain, int across, int down) {
    const Area other = board.layout().beside(area, across, down);
    return other == wire::NO_AREA ? terrain == wire::SEA : board.terrain(other) == terrain;
  };
  constexpr std::array<std::pair<int, int>, 8> kAround{
      {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}}};
  const auto reach = [&](std::pair<int, int> way, int length) {
    return point_near(board, area, way.first * length, way.second * length);
  };
  Lines ends;
  for (const auto& [across, down] : kAround) {
    const bool cuts_corner =
        across != 0 && down != 0 && (is(wire::RIVER, across, 0) || is(wire::RIVER, 0, down));
    if (is(wire::RIVER, across, down) && !cuts_corner) {
      ends.push_back(reach({across, down}, kAreaSize / 2));
    }
  }
  for (const auto& way : kAround) {
    if (ends.size() < 2 && is(wire::SEA, way.first, way.second)) {
      ends.push_back(reach(way, kAreaSize * 2 / 3));
    }
  }
  if (ends.empty()) {
    ends = {reach({-1, 1}, kAreaSize / 3), reach({1, -1}, kAreaSize / 3)};
  }
  // Each bend curves through the middle of the area.
  const std::string first =
      std::exchange(ends.front(), ends.size() == 1 ? centre_of(board, area) : ends.back());
  return markup_of(ends, [&](const std::string& end) {
    return markup("M{}Q{} {}", first, centre_of(board, area), end);
  });
}

Html edge_labels(const Layout& layout) {
  Html columns;
  for (int column = 0; column < layout.columns(); ++column) {
    columns += markup(R"(<text x="{}" y="-7">{}</text>)", column * kAreaSize + kAreaSize / 2,
                      column_name(column));
  }
  Html rows;
  for (int row = 0; row < layout.rows(); ++row) {
    rows +=
        markup(R"(<text x="-11" y="{}">{}</text>)", row * kAreaSize + kAreaSize / 2 + 4, row + 1);
  }
  return markup(R"(<g class="column-names">{}</g><g class="row-names">{}</g>)", columns, rows);
}

/// As they stand until the page's script has placed them.
Html town_names(const Board& board) {
  return markup_of(board.towns(), [&board](const wire::Town& town) {
    return markup(R"svg(<text y="27" transform="translate({})">{}</text>)svg",
                  centre_of(board, town.area()), town.name());
  });
}

/// `extent` is the attributes of a rectangle that covers the map.
Html terrain_svg(const Board& board, const Html& extent) {
  Html rivers;
  Html features;
  for (const Area area : board.layout().areas()) {
    if (board.terrain(area) == wire::RIVER) {
      rivers += river_path(board, area);
    } else if (board.terrain(area) == wire::WOODS || board.terrain(area) == wire::MOUNTAINS) {
      features += markup(R"svg(<use href="#{}" transform="translate({})"/>)svg",
                         terrain_name(board.terrain(area)), centre_of(board, area));
    }
  }
  const Coast coast = coast_of(board);
  return markup(
      R"svg(<clipPath id="frame"><rect {0}/></clipPath><defs><path id="shore" d="{1}"/></defs>
<g clip-path="url(#frame)"><rect {0} class="sea"/><use href="#shore" class="shallows"/><use href="#shore" class="coast"/>
<path d="{2}" class="land"/><path d="{3}" class="river"/><rect {0} fill="url(#grid)"/>{4}</g><rect {0} class="frame"/>)svg",
      extent, coast.shore, coast.land, rivers, features);
}

}  // namespace

std::string centre_of(const Board& board, Area area) {
  return point_near(board, area, 0, 0);
}

MapPoint middle_of(const Board& board, Area area) {
  const Cell cell = board.layout().cell_of(area);
  return {cell.column * kAreaSize + kAreaSize / 2, cell.row * kAreaSize + kAreaSize / 2};
}

MapPoint extent_of(const Board& board) {
  return {board.layout().columns() * kAreaSize, board.layout().rows() * kAreaSize};
}

Html ground_svg(const Board& board) {
  const MapPoint extent = extent_of(board);
  return markup(R"({}{}<g class="edge">{}</g>)", markup(kDefinitions),
                terrain_svg(board, markup(R"(width="{}" height="{}")", extent.x, extent.y)),
                edge_labels(board.layout()));
}

Html map_svg(const Board& board, const Html& overlay) {
  const MapPoint extent = extent_of(board);
  return markup(
      R"svg(<svg class="map" role="img" aria-label="The map" viewBox="-{0} -{0} {1} {2}" style="--columns:{3}">{4}
<g id="pieces">{5}</g><g class="names" font-size="10">{6}</g></svg>)svg",
      kMapMargin, extent.x + 2 * kMapMargin, extent.y + 2 * kMapMargin, board.layout().columns(),
      ground_svg(board), overlay, town_names(board));
}

}  // namespace vedette
