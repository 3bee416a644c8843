#include "server/publish/map_svg.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "common/base/words.h"
#include "common/game/area.h"
#include "common/game/repeated.h"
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
  return board.terrain(area_at(std::clamp(column, 0, board.map().columns() - 1),
                               std::clamp(row, 0, board.map().rows() - 1))) != wire::SEA;
}

/// By marching squares, which turns the steps of a coast into slopes.
std::string land_path(const Board& board) {
  constexpr int kHalf = kAreaSize / 2;
  std::string path;
  for (int row = -1; row <= board.map().rows(); ++row) {
    for (int column = -1; column <= board.map().columns(); ++column) {
      // Between the middles of four areas, land covers the corners that are land.
      Lines points;
      const std::array<std::pair<int, int>, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
      for (std::size_t place = 0; place < corners.size(); ++place) {
        const auto [x, y] = corners.at(place);
        const auto [next_x, next_y] = corners.at((place + 1) % corners.size());
        const auto point = [&](int halves_x, int halves_y) {
          return fmt::format("{} {}", (2 * column + 1 + halves_x) * kHalf,
                             (2 * row + 1 + halves_y) * kHalf);
        };
        if (is_land(board, column + x, row + y)) {
          points.push_back(point(2 * x, 2 * y));
        }
        if (is_land(board, column + x, row + y) != is_land(board, column + next_x, row + next_y)) {
          points.push_back(point(x + next_x, y + next_y));
        }
      }
      path += points.empty() ? "" : "M" + join(points, " ") + "z";
    }
  }
  return path;
}

/// A river joins the river areas around it, and where it ends it runs into any sea or off the map.
std::string river_path(const Board& board, Area area) {
  const auto is = [&](wire::Terrain terrain, int across, int down) {
    const Area other = board.find(column_of(area) + across, row_of(area) + down);
    return other == wire::NO_AREA ? terrain == wire::SEA : board.terrain(other) == terrain;
  };
  constexpr std::array<std::pair<int, int>, 8> kAround{
      {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}}};
  const auto reach = [&](std::pair<int, int> way, int length) {
    return fmt::format("{} {}", column_of(area) * kAreaSize + kAreaSize / 2 + way.first * length,
                       row_of(area) * kAreaSize + kAreaSize / 2 + way.second * length);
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
      std::exchange(ends.front(), ends.size() == 1 ? centre_of(area) : ends.back());
  return join(texts_of(ends,
                       [&](const std::string& end) {
                         return fmt::format("M{}Q{} {}", first, centre_of(area), end);
                       }),
              "");
}

std::string edge_labels(const wire::Map& map) {
  std::string svg;
  for (int column = 0; column < map.columns(); ++column) {
    svg += fmt::format(R"(<text x="{}" y="-7">{}</text>)", column * kAreaSize + kAreaSize / 2,
                       column_name(column));
  }
  for (int row = 0; row < map.rows(); ++row) {
    svg += fmt::format(R"(<text x="-11" y="{}">{}</text>)", row * kAreaSize + kAreaSize / 2 + 4,
                       row + 1);
  }
  return svg;
}
}  // namespace

std::string centre_of(Area area) {
  return fmt::format("{} {}", column_of(area) * kAreaSize + kAreaSize / 2,
                     row_of(area) * kAreaSize + kAreaSize / 2);
}

std::string map_svg(const Board& board, std::string_view overlay) {
  constexpr int kColumnsAtUsualType = 20;
  const int width = board.map().columns() * kAreaSize;
  const int height = board.map().rows() * kAreaSize;
  std::string rivers;
  std::string features;
  for (int row = 0; row < board.map().rows(); ++row) {
    for (int column = 0; column < board.map().columns(); ++column) {
      const Area area = area_at(column, row);
      if (board.terrain(area) == wire::RIVER) {
        rivers += river_path(board, area);
      } else if (board.terrain(area) == wire::WOODS || board.terrain(area) == wire::MOUNTAINS) {
        features += fmt::format(R"svg(<use href="#{}" transform="translate({})"/>)svg",
                                terrain_name(board.terrain(area)), centre_of(area));
      }
    }
  }
  const std::string names =
      join(texts_of(board.towns(),
                    [](const wire::Town& town) {
                      return fmt::format(
                          R"svg(<text y="25" transform="translate({})"{}>{}</text>)svg",
                          centre_of(town.area()), town.capital() ? R"( font-weight="bold")" : "",
                          escape_html(town.name()));
                    }),
           "");
  return fmt::format(
      R"svg(<svg class="map" role="img" aria-label="The map" viewBox="-{margin} -{margin} {outer_width} {outer_height}" style="--columns:{columns}">{definitions}
<clipPath id="frame"><rect width="{width}" height="{height}"/></clipPath><defs><path id="land" d="{land}"/></defs>
<g clip-path="url(#frame)"><rect width="{width}" height="{height}" class="sea"/>
<g filter="url(#wander)"><use href="#land" class="shallows"/><use href="#land" class="coast"/><use href="#land" class="land"/><path d="{rivers}" class="river"/></g>
<rect width="{width}" height="{height}" fill="url(#grid)"/>{features}</g><rect width="{width}" height="{height}" class="frame"/>
<g class="edge">{labels}</g><g class="names" font-size="{type}">{names}</g><g id="pieces">{overlay}</g></svg>)svg",
      fmt::arg("margin", kMargin), fmt::arg("outer_width", width + 2 * kMargin),
      fmt::arg("outer_height", height + 2 * kMargin), fmt::arg("columns", board.map().columns()),
      fmt::arg("definitions", kDefinitions), fmt::arg("width", width), fmt::arg("height", height),
      fmt::arg("land", land_path(board)), fmt::arg("rivers", rivers),
      fmt::arg("features", features), fmt::arg("labels", edge_labels(board.map())),
      fmt::arg("type", board.map().columns() > kColumnsAtUsualType ? 16 : 10),
      fmt::arg("names", names), fmt::arg("overlay", overlay));
}

}  // namespace vedette::publish
