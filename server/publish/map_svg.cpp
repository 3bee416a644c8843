#include "server/publish/map_svg.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "common/base/words.h"
#include "common/map/squares.h"
#include "common/text/html.h"

namespace vedette::publish {
namespace {
constexpr int kMargin = 22;

constexpr std::string_view kDefinitions = R"svg(<defs>
<filter id="wander" x="-5%" y="-5%" width="110%" height="110%"><feTurbulence type="fractalNoise" baseFrequency=".028" numOctaves="3" seed="4"/><feDisplacementMap in="SourceGraphic" scale="20" xChannelSelector="R" yChannelSelector="G"/></filter>
<pattern id="grid" width="40" height="40" patternUnits="userSpaceOnUse"><path d="M40 0H0V40" class="grid"/></pattern>
<g id="tree"><path d="M0 2v5" class="trunk"/><circle cy="-2" r="5.5" class="crown"/></g>
<g id="woods"><use href="#tree" x="2" y="-9"/><use href="#tree" x="-10" y="-1"/><use href="#tree" x="11" y="3"/><use href="#tree" x="-1" y="9"/></g>
<g id="peak"><path d="M-13 9 0-12 13 9z" class="peak"/><path d="M0-12 13 9H3L4 0z" class="shade"/></g>
<g id="mountains"><use href="#peak" x="7" y="-4"/><use href="#peak" x="-6" y="6"/></g>
<path id="capital" d="M0-11 3-4 10.500-3.500 4.800 1.500 6.500 9 0 5-6.500 9-4.800 1.500-10.500-3.500-3-4z"/><circle id="town" r="5.500"/>

</defs>)svg";

/// Past its edge the map goes on as it ends, so that land runs out to the frame.
bool is_land(const Board& board, int column, int row) {
  return board.terrain(board.layout().at({std::clamp(column, 0, board.layout().columns() - 1),
                                          std::clamp(row, 0, board.layout().rows() - 1)})) !=
         wire::SEA;
}

/// By marching squares, which turns the steps of a coast into slopes.
Html land_path(const Board& board) {
  constexpr int kHalf = kAreaSize / 2;
  Html path;
  for (int row = -1; row <= board.layout().rows(); ++row) {
    for (int column = -1; column <= board.layout().columns(); ++column) {
      // Between the middles of four areas, land covers the corners that are land.
      Html outline;
      const std::array<std::pair<int, int>, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
      for (std::size_t place = 0; place < corners.size(); ++place) {
        const auto [x, y] = corners.at(place);
        const auto [next_x, next_y] = corners.at((place + 1) % corners.size());
        const auto draw_to = [&](int halves_x, int halves_y) {
          const int across = (2 * column + 1 + halves_x) * kHalf;
          const int down = (2 * row + 1 + halves_y) * kHalf;
          outline +=
              outline.empty() ? markup("M{} {}", across, down) : markup(" {} {}", across, down);
        };
        if (is_land(board, column + x, row + y)) {
          draw_to(2 * x, 2 * y);
        }
        if (is_land(board, column + x, row + y) != is_land(board, column + next_x, row + next_y)) {
          draw_to(x + next_x, y + next_y);
        }
      }
      path += outline.empty() ? outline : markup("{}z", outline);
    }
  }
  return path;
}

/// That far from the middle of the cell.
std::string point_near(Cell cell, int across, int down) {
  return fmt::format("{} {}", cell.column * kAreaSize + kAreaSize / 2 + across,
                     cell.row * kAreaSize + kAreaSize / 2 + down);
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
    return point_near(board.layout().cell_of(area), way.first * length, way.second * length);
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
  Html svg;
  for (int column = 0; column < layout.columns(); ++column) {
    svg += markup(R"(<text x="{}" y="-7">{}</text>)", column * kAreaSize + kAreaSize / 2,
                  column_name(column));
  }
  for (int row = 0; row < layout.rows(); ++row) {
    svg +=
        markup(R"(<text x="-11" y="{}">{}</text>)", row * kAreaSize + kAreaSize / 2 + 4, row + 1);
  }
  return svg;
}
Html town_names(const Board& board) {
  constexpr int kColumnsAtUsualType = 20;
  return markup(R"(<g class="names" font-size="{}">{}</g>)",
                board.layout().columns() > kColumnsAtUsualType ? 16 : 10,
                markup_of(board.towns(), [&board](const wire::Town& town) {
                  return markup(R"svg(<text y="25" transform="translate({})"{}>{}</text>)svg",
                                centre_of(board, town.area()),
                                town.capital() ? markup(R"( font-weight="bold")") : Html{},
                                town.name());
                }));
}

/// `extent` is the attributes of a rectangle that covers the map.
Html ground_svg(const Board& board, const Html& extent) {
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
  return markup(
      R"svg(<clipPath id="frame"><rect {0}/></clipPath><defs><path id="land" d="{1}"/></defs>
<g clip-path="url(#frame)"><rect {0} class="sea"/>
<g filter="url(#wander)"><use href="#land" class="shallows"/><use href="#land" class="coast"/><use href="#land" class="land"/><path d="{2}" class="river"/></g>
<rect {0} fill="url(#grid)"/>{3}</g><rect {0} class="frame"/>)svg",
      extent, land_path(board), rivers, features);
}

}  // namespace

std::string centre_of(const Board& board, Area area) {
  return point_near(board.layout().cell_of(area), 0, 0);
}

Html map_svg(const Board& board, const Html& overlay) {
  const int width = board.layout().columns() * kAreaSize;
  const int height = board.layout().rows() * kAreaSize;
  return markup(
      R"svg(<svg class="map" role="img" aria-label="The map" viewBox="-{0} -{0} {1} {2}" style="--columns:{3}">{4}
{5}
<g class="edge">{6}</g>{7}<g id="pieces">{8}</g></svg>)svg",
      kMargin, width + 2 * kMargin, height + 2 * kMargin, board.layout().columns(),
      markup(kDefinitions), ground_svg(board, markup(R"(width="{}" height="{}")", width, height)),
      edge_labels(board.layout()), town_names(board), overlay);
}

}  // namespace vedette::publish
