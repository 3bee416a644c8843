#include "common/drawing/map_svg.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/words.h"
#include "common/crypto/digest.h"
#include "common/drawing/homelands_svg.h"
#include "common/drawing/paths.h"
#include "common/drawing/terrain_svg.h"
#include "common/drawing/ways_svg.h"
#include "common/formats/html.h"
#include "common/map/grid.h"

namespace vedette {
namespace {

constexpr std::string_view kDefinitions = R"svg(<defs>
<pattern id="grid" width="40" height="40" patternUnits="userSpaceOnUse"><path d="M40 0H0V40" class="grid"/></pattern>
<g id="tree"><path d="M0 2v5" class="trunk"/><circle cy="-2" r="5.5" class="crown"/></g>
<g id="woods"><use href="#tree" x="2" y="-9"/><use href="#tree" x="-10" y="-1"/><use href="#tree" x="11" y="3"/><use href="#tree" x="-1" y="9"/></g>
<g id="peak"><path d="M-13 9 0-12 13 9z" class="peak"/><path d="M0-12 13 9H3L4 0z" class="shade"/></g>
<g id="mountains"><use href="#peak" x="7" y="-4"/><use href="#peak" x="-6" y="6"/></g>
<path id="waves" d="M-12-11q3-4 6 0t6 0 6 0 6 0M-18 0q3-4 6 0t6 0 6 0 6 0 6 0 6 0M-12 11q3-4 6 0t6 0 6 0 6 0" class="waves"/>
<path id="capital" d="M0-7 1.900-2.500 6.700-2.200 3 1 4.100 5.700 0 3.200-4.100 5.700-3 1-6.700-2.200-1.900-2.500z"/>

</defs>)svg";

Html edge_labels(const Grid& grid) {
  Html columns;
  for (int column = 0; column < grid.columns(); ++column) {
    columns += markup(R"(<text x="{}" y="-7">{}</text>)", grid.middle(grid.at({column, 0})).x,
                      column_name(column));
  }
  Html rows;
  for (int row = 0; row < grid.rows(); ++row) {
    rows +=
        markup(R"(<text x="-11" y="{}">{}</text>)", grid.middle(grid.at({0, row})).y + 4, row + 1);
  }
  return markup(R"(<g class="edge"><g class="column-names">{}</g><g class="row-names">{}</g></g>)",
                columns, rows);
}

/// Marks the labels, and the places that are not towns. labels.ts writes their names.
Html landmarks(const Board& board) {
  const auto landmark = [&board](std::string_view kind, Area area, const std::string& name,
                                 int radius) {
    return markup(R"svg(<circle class="{}" r="{}" transform="translate({})" data-label="{}"/>)svg",
                  kind, radius, centre_of(board, area), name);
  };
  Html html;
  for (const Area area :
       board.layout().grid() == nullptr ? board.layout().areas() : std::vector<Area>{}) {
    if (board.town_at(area) == nullptr) {
      html += landmark("place", area, board.name(area), 4);
    }
  }
  return html + markup_of(board.map().labels(), [&](const wire::Label& label) {
           return landmark("label", label.area(), label.text(), 1);
         });
}

/// Writes the towns' names where they stand until the page's script has placed them.
Html town_names(const Board& board) {
  return markup_of(board.towns(), [&board](const wire::Town& town) {
    return markup(R"svg(<text y="27" transform="translate({})">{}</text>)svg",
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
      markup(kDefinitions), frame, has_picture ? "pictured" : "drawn",
      has_picture ? picture_svg(board, frame, picture) : terrain_svg(board, frame),
      homelands_svg(board) + borders_svg(board, frame), ways_svg(board), landmarks(board),
      grid == nullptr ? Html{} : edge_labels(*grid));
}

Html map_svg(const Board& board, const Html& overlay, std::string_view picture) {
  const Size size = board.layout().dimensions();
  return markup(
      R"svg(<svg class="map" role="img" aria-label="The map" viewBox="-{0} -{0} {1} {2}" style="--columns:{3}">{4}
<g id="pieces">{5}</g><g class="names" font-size="10">{6}</g></svg>)svg",
      kMapMargin, size.width + 2 * kMapMargin, size.height + 2 * kMapMargin, size.width / kAreaSize,
      ground_svg(board, picture), overlay, town_names(board));
}

std::string inline_picture(const Board& board, std::string_view file) {
  return file.empty() ? ""
                      : fmt::format("data:{};base64,{}", board.map().picture().media_type(),
                                    to_base64(file));
}

}  // namespace vedette
