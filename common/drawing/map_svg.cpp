#include "common/drawing/map_svg.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/words.h"
#include "common/crypto/digest.h"
#include "common/drawing/counters.h"
#include "common/drawing/paths.h"
#include "common/drawing/scenery.h"
#include "common/drawing/terrain_svg.h"
#include "common/drawing/ways_svg.h"
#include "common/formats/html.h"
#include "common/map/grid.h"

namespace vedette {
namespace {

constexpr std::string_view kDefinitions = R"svg(<defs>
<pattern id="grid" width="40" height="40" patternUnits="userSpaceOnUse"><path d="M40 0H0V40" class="grid"/></pattern>
<g id="tree"><path d="M0 1v4" class="trunk"/><circle cy="-1.500" r="3.400" class="crown"/></g>
<pattern id="woods-pattern" width="38" height="34" patternUnits="userSpaceOnUse"><use href="#tree" x="6" y="7"/><use href="#tree" x="19" y="6"/><use href="#tree" x="32" y="10"/><use href="#tree" x="13" y="17"/><use href="#tree" x="25" y="19"/><use href="#tree" x="5" y="26"/><use href="#tree" x="18" y="28"/><use href="#tree" x="33" y="27"/></pattern>
<pattern id="hills-pattern" width="58" height="44" patternUnits="userSpaceOnUse"><path d="M3 15q9-14 18 0M16 10q6-8 13 3M33 24q9-14 19 0M8 38q8-12 16 0M40 41q6-9 13 0" class="knolls"/></pattern>
<g id="peak"><path d="M-14 9-5-5-3-4 1-13 7-3 9-4 15 9" class="peak"/><path d="M1-13 7-3 9-4 15 9H5L3 2 4-2z" class="shade"/></g>
<g id="range-0"><use href="#peak" x="8" y="-7"/><use href="#peak" x="-8" y="2"/><use href="#peak" transform="translate(9 11) scale(.8)"/></g>
<g id="range-1"><use href="#peak" x="-8" y="-7"/><use href="#peak" transform="translate(5 6) scale(1.250)"/></g>
<g id="range-2"><use href="#peak" transform="translate(0 -4) scale(1.200)"/><use href="#peak" transform="translate(-11 10) scale(.8)"/><use href="#peak" transform="translate(12 11) scale(.7)"/></g>
{0}
</defs>)svg";

Html edge_labels(const Grid& grid) {
  Html columns;
  for (int column = 0; column < grid.columns(); ++column) {
    columns += markup(R"(<text x="{}" y="-7">{}</text>)", grid.middle(grid.at({column, 0})).x,
                      grid.column_label(column));
  }
  Html rows;
  for (int row = 0; row < grid.rows(); ++row) {
    rows += markup(R"(<text x="-11" y="{}">{}</text>)", grid.middle(grid.at({0, row})).y + 4,
                   grid.row_label(row));
  }
  return markup(R"(<g class="edge"><g class="column-names">{}</g><g class="row-names">{}</g></g>)",
                columns, rows);
}

/// Marks the labels, and the places that are not towns. labels.ts writes their names.
Html landmarks(const Board& board) {
  const auto landmark = [](std::string_view kind, Point at, const std::string& name, int radius) {
    return markup(
        R"svg(<circle class="{}" r="{}" transform="translate({} {})" data-label="{}"/>)svg", kind,
        radius, at.x, at.y, name);
  };
  const Layout& layout = board.layout();
  Html html;
  for (const Area area : layout.grid() == nullptr ? layout.areas() : std::vector<Area>{}) {
    if (board.town_at(area) == nullptr) {
      html += landmark("place", layout.middle(area), board.name(area), 4);
    }
  }
  for (const wire::Label& label : board.map().labels()) {
    html += landmark(board.terrain(label.area()) == wire::SEA ? "label of-water" : "label",
                     layout.middle(label.area()), label.text(), 1);
  }
  for (const wire::Scenery& scenery : board.map().scenery()) {
    const std::vector<Point> points = scenery_points(board, scenery);
    if (scenery.name().empty() || points.empty() || board.map().has_picture()) {
      continue;
    }
    const bool is_line =
        scenery.kind() == wire::Scenery::RIVER || scenery.kind() == wire::Scenery::FRONTIER;
    const bool is_water =
        scenery.kind() == wire::Scenery::RIVER || scenery.kind() == wire::Scenery::WATER;
    const Point opposite = points[points.size() / 2];
    html += landmark(is_water ? "label of-water" : "label",
                     is_line ? opposite : halfway(points.front(), opposite), scenery.name(), 1);
  }
  return html;
}

/// Writes the towns' names where they stand until the page's script has placed them.
Html town_names(const Board& board) {
  return markup_of(board.towns(), [&board](const wire::Town& town) {
    return markup(R"svg(<text y="20" transform="translate({})">{}</text>)svg",
                  centre_of(board, town.area()), town.name());
  });
}

Html picture_svg(const Board& board, const Html& frame, std::string_view address) {
  const Rect bounds = board.layout().frame_for(board.map().picture());
  return markup(
      R"(<rect {} class="land"/><image class="picture" x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none"{}/>{})",
      frame, bounds.x, bounds.y, bounds.width, bounds.height,
      address.empty() ? Html{} : markup(R"( href="{}")", address), tints_svg(board));
}

}  // namespace

Html ground_svg(const Board& board, std::string_view picture) {
  const Size size = board.layout().dimensions();
  const Html frame = markup(R"(width="{}" height="{}")", size.width, size.height);
  const bool has_picture = board.map().has_picture();
  const Grid* grid = board.layout().grid();
  return markup(
      R"svg({0}<clipPath id="frame"><rect {1}/></clipPath><g clip-path="url(#frame)" class="{2}">{3}{4}{5}{6}</g><rect {1} class="frame"/>{7})svg",
      markup(kDefinitions, symbol_definitions()), frame, has_picture ? "pictured" : "drawn",
      has_picture ? picture_svg(board, frame, picture) : terrain_svg(board, frame),
      borders_svg(board, frame), ways_svg(board), landmarks(board),
      grid == nullptr ? Html{} : edge_labels(*grid));
}

Html map_svg(const Board& board, const Html& overlay, std::string_view picture) {
  const Size size = board.layout().dimensions();
  return markup(
      R"svg(<svg class="map" role="img" aria-label="The map" viewBox="-{0} -{0} {1} {2}"><g id="ground">{3}</g>
<g id="pieces">{4}</g><g class="names" font-size="11">{5}</g></svg>)svg",
      kMapMargin, size.width + 2 * kMapMargin, size.height + 2 * kMapMargin,
      ground_svg(board, picture), overlay, town_names(board));
}

Html map_detail_svg(const Board& board, const Html& ground, const Html& overlay, Rect frame) {
  return markup(
      R"svg(<svg class="map" role="img" aria-label="The map" viewBox="{} {} {} {}">{}<g>{}</g><g class="names" font-size="11">{}</g></svg>)svg",
      frame.x, frame.y, frame.width, frame.height, ground, overlay, town_names(board));
}

std::string inline_picture(const Board& board, std::string_view file) {
  return file.empty() ? ""
                      : fmt::format("data:{};base64,{}", board.map().picture().media_type(),
                                    to_base64(file));
}

}  // namespace vedette
