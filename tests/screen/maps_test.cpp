// Every shape of map on the screen, in plain text and on a battle's sheet.

#include "client/screen/step_keys.h"
#include "common/base/unicode.h"
#include "tests/support/console.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Red has the King of Hearts.
std::unique_ptr<World> begun_on(std::string_view map) {
  journal::Founding founding = test_map(map);
  founding.mutable_script()->add_cards(wire::CARD_KH);
  auto world = std::make_unique<World>(founding, 1);
  world->umpire()("start");
  return world;
}

TEST(MapScreens, EachShapeIsDrawnAsItIs) {
  for (const char* map : kTestMaps) {
    const auto world = begun_on(map);
    const std::string drawn = Console{world->red()}.press("1").text() +
                              Console{world->red()}.press("-").text() +
                              Console{world->red(), {160, 50}}.press("1").text() +
                              join(world->red()("view").text, "\n") + "\n";
    EXPECT_EQ(drawn, golden(fmt::format("map-{}", map), drawn));
  }
}

TEST(MapScreens, NoSizeOfWindowBreaksAnyShape) {
  for (const char* map : kTestMaps) {
    const auto world = begun_on(map);
    Console console{world->umpire()};
    for (int step = 0; step < 24; ++step) {
      console.resize({50 + step * 7, 16 + step * 5 % 47});
      EXPECT_THAT(console.press(step % 2 == 0 ? "-<Right>" : "v<Down>").text(), HasSubstr("Map"));
    }
  }
}

TEST(MapScreens, OneKeyTakesEachStepOnAnyShape) {
  for (const char* map : kTestMaps) {
    const Board board{test_map(map).scenario().setting()};
    for (const Area area : board.passable_areas()) {
      const std::vector<screen::StepKey> keys = screen::keys_around(board, area);
      for (const Area next : board.neighbours(area)) {
        const screen::StepKey* key = find_by(keys, &screen::StepKey::area, next);
        ASSERT_NE(key, nullptr) << map << " " << board.name(area);
        EXPECT_EQ(find_by(keys, &screen::StepKey::key, key->key), key);
      }
    }
  }
  World hexes{{.cards = "KH", .shape = "flat-hexes"}};
  Console console{hexes.red()};
  EXPECT_THAT(console.press("1f").words(), HasSubstr("No step leads that way"));
  console.press("rv<Down>");
  EXPECT_EQ(hexes.red().army(), "Van D3 4");
}

TEST(MapScreens, ThirtyTwoNeighboursOnOneSideEachHaveAKey) {
  std::string links;
  for (int other = 0; other < 29; ++other) {
    links += fmt::format("['A1', '{}'],", area_name(area_at(3 + other / 3, other % 3)));
  }
  World world{{.red = "Van A1 4",
               .black = "Foe P2 4",
               .cards = "2H 2S",
               .rows = repeat(repeat(".", 16) + " ", 3),
               .map = fmt::format("links = [{}]", links)}};
  const std::vector<screen::StepKey> keys =
      screen::keys_around(world.red().state().board, area_at(0, 0));
  ASSERT_EQ(keys.size(), 32U);
  Console console{world.red()};
  console.press("1").controller().press(keys.back().key);
  EXPECT_EQ(world.red().army(), fmt::format("Van {} 4", area_name(keys.back().area)));
}

TEST(MapScreens, AClickStepsToAPlaceWhateverItsName) {
  const auto world = begun_on("places");
  world->umpire()("relocate red Van Gull Isle why");
  Console console{world->red(), {160, 50}};
  console.press("1").click(" r ");
  EXPECT_THAT(world->red().army(), StartsWith("Van The \"Gap\" "));
}

TEST(MapScreens, EuropeOpensOnTheSidesArmyNamesItsTownsAndHasAnOverview) {
  World world{founding_of(source_file("server/scenarios/europe.toml")), 1};
  const Board& board = world.red().state().board;
  const auto towns_named = [&board](const std::string& screen) {
    return std::count_if(board.towns().begin(), board.towns().end(), [&](const wire::Town& town) {
      return screen.find(town.name()) != std::string::npos;
    });
  };
  EXPECT_GE(towns_named(Console{world.red()}.text()), 2);
  EXPECT_GE(towns_named(Console{world.red(), {160, 50}}.text()), board.towns().size() * 3 / 4);
  const std::string drawn = Console{world.black()}.text() +
                            Console{world.black()}.press("-").text() +
                            Console{world.black(), {160, 50}}.text();
  EXPECT_EQ(drawn, golden("map-europe", drawn));
}

TEST(MapScreens, ASheetShowsTheGroundAroundABattleOnHexes) {
  World world{{.black = "Foe C2 4",
               .cards = "JH",
               .dice = "4",
               .rules = "battles = 'table'",
               .map = "roads = [['B2', 'C2']]",
               .shape = "flat-hexes"}};
  world.red()("move Van C2; attack Van C2");
  EXPECT_THAT(join(world.red()("sheet 1").text, "\n"),
              AllOf(HasSubstr("attacks from the south-west, out of B2"), HasSubstr("Road to B2."),
                    HasSubstr("D1 open"), Not(HasSubstr("B3"))));
}

}  // namespace
}  // namespace vedette::test
