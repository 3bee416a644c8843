// Map rule 33: a one-sided battle is settled by dice, and halts nothing.
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

ScenarioSpec odds(int red, int black, const std::string& rules = "walkover = 3") {
  return {.red = fmt::format("Van B2 {}; Rear B1 9; Far A3 1", red),
          .black = fmt::format("Foe C2 {}; Aid D2 20", black),
          .cards = "2H KH 2S 3H",
          .dice = "4",
          .rules = "battles = 'table';" + rules};
}

TEST(Rule33, ABattleAtThoseOddsEitherWayIsSettledAsItsCardEnds) {
  for (const auto& [red, black, is_settled] :
       {std::tuple{6, 2, true}, {2, 6, true}, {14, 2, true}, {5, 2, false}, {3, 8, false}}) {
    World world{odds(red, black)};
    world.red()("move Van C2; attack Van C2; end");
    EXPECT_EQ(world.red().table().battles_fought(), is_settled ? 1 : 0) << red << " to " << black;
    EXPECT_EQ(world.red().table().phase(), is_settled ? wire::Table::CARDS : wire::Table::BATTLES);
  }
}

TEST(Rule33, IsOffUnlessTheScenarioAsks) {
  World world{odds(14, 1, "")};
  world.red()("move Van C2; attack Van C2; end");
  EXPECT_EQ(world.red().table().phase(), wire::Table::BATTLES);
}

TEST(Rule33, AllWhoHaveJoinedCountAndBothSidesAreToldBeforehand) {
  World world{odds(4, 4)};
  world.red()("move Van C2; attack Van C2; attack Rear C2");
  EXPECT_THAT(world.black().refused("dice 1").message(), HasSubstr("walkover"));
  world.red().attempt("end");
  EXPECT_EQ(world.red().table().battles_fought(), 1);
}

TEST(Rule33, BroughtInDuringAHaltItSparesABattleThatHasBeenReported) {
  for (const bool is_reported : {false, true}) {
    World world{odds(14, 2, "")};
    world.red()("move Van C2; attack Van C2; end");
    if (is_reported) {
      world.black()("result 1 winner black; result 1 send");
    }
    world.umpire()("rule walkover 3");
    EXPECT_EQ(world.red().table().battles_fought(), is_reported ? 0 : 1);
  }
}

}  // namespace
}  // namespace vedette::test
