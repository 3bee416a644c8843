#include "common/drawing/terrain_svg.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "common/drawing/coast.h"
#include "common/drawing/paths.h"
#include "common/map/grid.h"

namespace vedette {
namespace {

/// Returns where a river leaves the area, relative to its middle. It joins the river areas around,
/// and where it ends it runs into any sea, or off a map of squares.
std::vector<Point> river_ends(const Board& board, Area area) {
  const Layout& layout = board.layout();
  const bool is_square = board.map().shape() == wire::Map::SQUARES;
  const auto is_river = [&](Area other) { return board.terrain(other) == wire::RIVER; };
  const auto way_to = [&](Area other) { return layout.middle(other) - layout.middle(area); };
  std::vector<Area> around = layout.touching(area);
  std::ranges::stable_sort(around, {}, [&](Area other) { return distance({}, way_to(other)); });
  std::vector<Point> ends;
  for (const Area other : around) {
    const Point way = way_to(other);
    const bool cuts_corner = is_square && way.x != 0 && way.y != 0 &&
                             (is_river(area_at(column_of(other), row_of(area))) ||
                              is_river(area_at(column_of(area), row_of(other))));
    if (is_river(other) && !cuts_corner) {
      ends.push_back(halfway({}, way));
    }
  }
  std::vector<Point> mouths;
  for (const Point side : {Point{0, -1}, {0, 1}, {-1, 0}, {1, 0}}) {
    if (layout.grid() != nullptr && layout.grid()->beside(area, side.x, side.y) == wire::NO_AREA) {
      mouths.push_back({side.x * kAreaSize, side.y * kAreaSize});
    }
  }
  for (const Area other : around) {
    if (board.terrain(other) == wire::SEA) {
      mouths.push_back(way_to(other));
    }
  }
  for (const Point mouth : mouths) {
    if (ends.size() < 2) {
      ends.push_back({mouth.x * 2 / 3, mouth.y * 2 / 3});
    }
  }
  constexpr int kStub = kAreaSize / 3;
  return ends.empty() ? std::vector<Point>{{-kStub, kStub}, {kStub, -kStub}} : ends;
}

/// Each bend curves through the middle of the area.
Html river_path(const Board& board, Area area) {
  const Point middle = board.layout().middle(area);
  std::vector<Point> ends = river_ends(board, area);
  const Point first =
      middle + std::exchange(ends.front(), ends.size() == 1 ? Point{} : ends.back());
  return markup_of(ends, [&](Point end) {
    return markup("M{} {}Q{} {} {} {}", first.x, first.y, middle.x, middle.y, middle.x + end.x,
                  middle.y + end.y);
  });
}

template <typename Wanted>
Html outlines_path(const Board& board, Wanted wanted) {
  return markup_of(board.layout().areas(), [&](Area area) {
    return wanted(board.terrain(area)) ? polygon_path(board.layout().outline(area)) : Html{};
  });
}

Html land_and_sea(const Board& board, const Html& frame) {
  if (board.map().shape() == wire::Map::SQUARES) {
    const Coast coast = coast_of(board);
    return markup(
        R"(<defs><path id="shore" d="{}"/></defs><rect {} class="sea"/><use href="#shore" class="shallows"/><use href="#shore" class="coast"/>{})",
        coast.shore, frame, path_element("land", coast.land));
  }
  // Where every place is a region, what lies between them is not land.
  const bool is_covered = !any_of(board.map().places(),
                                  [](const wire::Site& place) { return place.outline().empty(); });
  const auto is_sea = [](wire::Terrain terrain) { return terrain == wire::SEA; };
  return markup(R"(<rect {} class="{}"/>)", frame, is_covered ? "beyond" : "land") +
         path_element("land", outlines_path(board, std::not_fn(is_sea))) +
         path_element("sea", outlines_path(board, is_sea));
}

Html terrain_mark(const Board& board, Area area) {
  const wire::Terrain terrain = board.terrain(area);
  return markup(R"svg(<use href="#{}" transform="translate({})"/>)svg",
                terrain == wire::RIVER || terrain == wire::SEA ? "waves" : terrain_word(terrain),
                centre_of(board, area));
}

/// A place with no outline has no ground to colour, so its terrain goes on a disc. Any other area
/// gives nothing.
Html terrain_disc(const Board& board, Area area) {
  if (!board.layout().outline(area).empty()) {
    return {};
  }
  return markup(R"svg(<circle class="terrain-disc of-{}" r="{}" transform="translate({})"/>)svg",
                terrain_word(board.terrain(area)), kAreaSize * 3 / 5, centre_of(board, area)) +
         terrain_mark(board, area);
}

}  // namespace

Html terrain_svg(const Board& board, const Html& frame) {
  Html rivers;
  Html features;
  for (const Area area : board.layout().areas()) {
    if (board.terrain(area) == wire::RIVER) {
      rivers += river_path(board, area);
    } else if (board.terrain(area) == wire::WOODS || board.terrain(area) == wire::MOUNTAINS) {
      features += terrain_mark(board, area);
    } else if (board.terrain(area) == wire::SEA) {
      features += terrain_disc(board, area);
    }
  }
  return land_and_sea(board, frame) + path_element("river", rivers) + features;
}

Html tints_svg(const Board& board) {
  constexpr std::array kTinted{wire::WOODS, wire::RIVER, wire::SEA, wire::MOUNTAINS};
  return markup_of(kTinted, [&](wire::Terrain tinted) {
    return path_element("tint of-" + terrain_word(tinted),
                        outlines_path(board, [&](wire::Terrain one) { return one == tinted; })) +
           markup_of(board.layout().areas(), [&](Area area) {
             return board.terrain(area) == tinted ? terrain_disc(board, area) : Html{};
           });
  });
}

Html borders_svg(const Board& board, const Html& frame) {
  if (board.map().shape() == wire::Map::SQUARES) {
    return markup(R"svg(<rect {} fill="url(#grid)"/>)svg", frame);
  }
  return path_element(board.layout().grid() == nullptr ? "border" : "grid",
                      outlines_path(board, [](wire::Terrain /*any*/) { return true; }));
}

}  // namespace vedette
