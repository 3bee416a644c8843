// These tests check the geography that is drawn from a map's terrain.

#include <algorithm>
#include <random>
#include <set>

#include "common/drawing/map_svg.h"
#include "common/drawing/masses.h"
#include "common/drawing/rivers_svg.h"
#include "common/map/crossings.h"
#include "server/scenario/open_scenario.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

Board built_in_board(const std::string& name) {
  return Board{scenario::open_scenario(name).scenario.setting()};
}

Area area_under(const Board& board, Point point) {
  return std::ranges::min(board.layout().areas(), {},
                          [&](Area area) { return distance(board.layout().middle(area), point); });
}

TEST(Drawing, EveryRiverOfEuropeRunsUnbrokenToTheSea) {
  const Board board = built_in_board("europe");
  std::set<Area> drawn;
  for (const std::vector<Point>& course : river_courses(board)) {
    const Area mouth = area_under(board, course.back());
    EXPECT_TRUE(board.terrain(mouth) == wire::SEA || drawn.contains(mouth)) << board.name(mouth);
    for (const Point point : course) {
      drawn.insert(area_under(board, point));
    }
  }
  Strings ferries;
  for (const Area area : board.layout().areas()) {
    if (is_ferry(board, area)) {
      ferries.push_back(board.name(area));
    }
    if (board.terrain(area) == wire::RIVER) {
      EXPECT_NE(drawn.contains(area), is_ferry(board, area)) << board.name(area);
    }
  }
  EXPECT_THAT(ferries, ElementsAre("P6", "D7", "I11", "S25"));
}

TEST(Drawing, WoodsThatTouchAreOneMass) {
  const auto masses = [](const std::string& rows) {
    const Board board{founding_of(scenario_text({.rows = rows})).scenario().setting()};
    return std::ranges::count(
        mass_path(board, [&](Area area) { return board.terrain(area) == wire::WOODS; }).str(), 'M');
  };
  EXPECT_EQ(masses("...... ...... ......"), 0);
  EXPECT_EQ(masses(".**... ..**.. ....*."), 1);
  EXPECT_EQ(masses(".*..*. ...... ..*..."), 3);
}

TEST(Drawing, AnyTerrainIsDrawnInSpaceThatGrowsWithTheMap) {
  constexpr int kSide = 9;
  for (int trial = 0; trial < 60; ++trial) {
    std::mt19937 random{static_cast<unsigned>(trial)};
    wire::Setting setting;
    wire::Map& map = *setting.mutable_map();
    map.set_shape(static_cast<wire::Map::Shape>(trial % 3));
    map.set_columns(kSide);
    map.set_rows(kSide);
    for (int area = 0; area < kSide * kSide; ++area) {
      map.add_terrain(static_cast<wire::Terrain>(random() % wire::Terrain_ARRAYSIZE));
    }
    EXPECT_LT(ground_svg(Board{setting}).str().size(), 400U * kSide * kSide) << trial;
  }
}

}  // namespace
}  // namespace vedette::test
