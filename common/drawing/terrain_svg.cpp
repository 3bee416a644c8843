#include "common/drawing/terrain_svg.h"

#include <array>
#include <functional>
#include <utility>

#include "common/drawing/curves.h"
#include "common/drawing/homelands_svg.h"
#include "common/drawing/masses.h"
#include "common/drawing/paths.h"
#include "common/drawing/rivers_svg.h"
#include "common/drawing/scenery.h"
#include "common/map/crossings.h"

namespace vedette {
namespace {

template <typename Wanted>
Html outlines_path(const Board& board, Wanted wanted) {
  return markup_of(board.layout().areas(), [&](Area area) {
    return wanted(board.terrain(area)) ? polygon_path(board.layout().outline(area)) : Html{};
  });
}

Html terrain_mass(const Board& board, wire::Terrain terrain) {
  return mass_path(board, [&](Area area) { return board.terrain(area) == terrain; });
}

/// Draws an outline with its colour, and then with the pattern that the style gives it.
Html textured(std::string_view kind, const Html& path) {
  return path.empty()
             ? path
             : markup(
                   R"svg(<defs><path id="{0}-mass" d="{1}"/></defs><use href="#{0}-mass" class="{0}"/><use href="#{0}-mass" fill="url(#{0}-pattern)"/>)svg",
                   kind, path);
}

/// Draws the peaks in reading order, so that the nearer ones hide the feet of the further.
Html peaks_svg(const Board& board) {
  constexpr int kRanges = 3;
  return markup_of(board.layout().areas(), [&](Area area) {
    const Point middle = board.layout().middle(area);
    return board.terrain(area) == wire::MOUNTAINS
               ? markup(R"(<use href="#range-{}" x="{}" y="{}"/>)", variant_at(middle, kRanges),
                        middle.x, middle.y)
               : Html{};
  });
}

Html named_terrains_svg(const Board& board, std::string_view classes) {
  return markup_of(terrains_of(board.map()), [&](wire::Terrain terrain) {
    const wire::NamedTerrain* named = find_named_terrain(board.map(), terrain);
    return named == nullptr ? Html{}
                            : markup(R"(<path class="{}" fill="{}" d="{}"/>)", classes,
                                     named->colour(), terrain_mass(board, terrain));
  });
}

Html relief_svg(const Board& board) {
  return named_terrains_svg(board, "named-terrain") +
         textured("hills", scenery_outlines(board, wire::Scenery::HILLS)) +
         path_element("highland", terrain_mass(board, wire::MOUNTAINS)) +
         textured("woods",
                  scenery_outlines(board, wire::Scenery::WOODS) + terrain_mass(board, wire::WOODS));
}

Html grid_terrain(const Board& board, const Html& frame) {
  const auto is_crossing = [&board](Area area) { return is_ferry(board, area); };
  const Html coast = mass_path(
      board, [&](Area area) { return board.terrain(area) != wire::SEA && !is_crossing(area); },
      is_crossing);
  return markup(
      R"svg(<defs><path id="coast" d="{0}"/></defs><clipPath id="ashore"><use href="#coast"/></clipPath><rect {1} class="sea"/><use href="#coast" class="shallows"/><use href="#coast" class="shallows inner"/><use href="#coast" class="land"/><g clip-path="url(#ashore)">{2}{3}{4}</g><use href="#coast" class="coast"/>)svg",
      coast, frame, homelands_svg(board), relief_svg(board), rivers_svg(river_courses(board)));
}

/// A place that stands on a river gets a stretch of its own, unless the scenery has the rivers.
std::vector<std::vector<Point>> place_rivers(const Board& board) {
  std::vector<std::vector<Point>> courses = scenery_lines(board, wire::Scenery::RIVER);
  for (const Area area : courses.empty() ? board.layout().areas() : std::vector<Area>{}) {
    if (const Point middle = board.layout().middle(area); board.terrain(area) == wire::RIVER) {
      courses.push_back({middle + Point{-30, 16}, middle + Point{-12, 2}, middle + Point{12, -2},
                         middle + Point{30, -16}});
    }
  }
  return courses;
}

Html places_terrain(const Board& board, const Html& frame) {
  // Where every place is a region, what lies between them is not land.
  const bool is_covered = !any_of(board.map().places(),
                                  [](const wire::Site& place) { return place.outline().empty(); });
  const Html regions =
      outlines_path(board, [](wire::Terrain terrain) { return terrain != wire::SEA; });
  return markup(R"(<rect {} class="{}"/>)", frame, is_covered ? "beyond" : "land") +
         path_element("land", regions) + homelands_svg(board) + relief_svg(board) +
         rivers_svg(place_rivers(board)) +
         path_element("sea shore", scenery_outlines(board, wire::Scenery::WATER) +
                                       terrain_mass(board, wire::SEA)) +
         path_element("frontier",
                      markup_of(scenery_lines(board, wire::Scenery::FRONTIER), winding_line));
}

}  // namespace

Html terrain_svg(const Board& board, const Html& frame) {
  return (board.layout().grid() == nullptr ? places_terrain(board, frame)
                                           : grid_terrain(board, frame)) +
         peaks_svg(board);
}

Html tints_svg(const Board& board) {
  constexpr std::array kTinted{wire::WOODS, wire::RIVER, wire::SEA, wire::MOUNTAINS};
  const bool has_grid = board.layout().grid() != nullptr;
  return markup_of(
             kTinted,
             [&](wire::Terrain tinted) {
               return path_element(
                   "tint of-" + terrain_word(board.map(), tinted),
                   has_grid ? outlines_path(board, [&](wire::Terrain one) { return one == tinted; })
                            : terrain_mass(board, tinted));
             }) +
         named_terrains_svg(board, "tint") + homelands_svg(board);
}

Html borders_svg(const Board& board, const Html& frame) {
  if (board.map().shape() == wire::Map::SQUARES) {
    return markup(R"svg(<rect {} fill="url(#grid)"/>)svg", frame);
  }
  return path_element(board.layout().grid() == nullptr ? "border" : "grid",
                      outlines_path(board, [](wire::Terrain /*any*/) { return true; }));
}

}  // namespace vedette
