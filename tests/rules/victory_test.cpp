// Rules 25 and 26: towns and victory.
#include "tests/support/map_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

/// Returns the town's owner as Red, Black and the umpire each believe it.
std::string beliefs(World& world, const std::string& town) {
  return fmt::format("{} {} {}", world.red().owner(town), world.black().owner(town),
                     world.umpire().owner(town));
}

std::string after_red_passes_through(const std::string& news) {
  World world{{.cards = "QH 2S",
               .rules = fmt::format("town_news = '{}'", news),
               .towns = "Ford C1; Midford D1 black"}};
  world.red()("move Van C1; move Van D1; move Van D2");
  return beliefs(world, "C1") + ", " + beliefs(world, "D1");
}

TEST(Rule25, ByDefaultOnlyTheOwnerHearsThatATownFell) {
  EXPECT_EQ(after_red_passes_through("owner"), "red neutral red, red red red");
}

TEST(Rule25, PublicNewsTellsBothSides) {
  EXPECT_EQ(after_red_passes_through("public"), "red red red, red red red");
}

TEST(Rule25, WithNoNewsNobodyIsTold) {
  EXPECT_EQ(after_red_passes_through("none"), "red neutral red, red black red");
}

TEST(Rule25, RetakingATownThatWasNeverMissedIsNoNews) {
  World world{{.cards = "JH JS", .rules = "town_news = 'none'", .towns = "Ford C2 black"}};
  world.red()("move Van C2; move Van B2");
  world.black()("move Foe D2");
  world.black().news();
  world.black()("move Foe C2");
  EXPECT_THAT(world.black().news(), Not(HasSubstr("falls")));
  EXPECT_EQ(beliefs(world, "C2"), "red black black");
}

TEST(Rule25, ARetreatTakesATown) {
  World world{{.red = "Van B2 2",
               .black = "Foe C2 6",
               .cards = "2H 3H 2S",
               .dice = "4 5 1 1 1 1",
               .towns = "Ford D1"}};
  world.red()("move Van C2; attack Van C2");
  EXPECT_EQ(beliefs(world, "D1"), "neutral black black");
}

TEST(Rule25, ASightingOrABattleChangesNoRecord) {
  World world{
      {.black = "Foe D2 4", .cards = "2S 2H 3H 3S", .dice = "6 1 1 1 1 1", .towns = "Ford C2"}};
  world.black()("move Foe C2");
  world.red()("move Van C2; attack Van C2");
  EXPECT_EQ(beliefs(world, "C2"), "neutral black black");
}

/// Black has 15 SP to start with.
const wire::Table& after_black_loses(World& world, int sp) {
  world.umpire()(fmt::format("sp black Aid U1 {} test", 9 - sp));
  world.red()("concede 1");
  return world.red().table();
}

TEST(Rule26, AnArmyAtOrBelowItsBreakPointLosesWhateverTheTowns) {
  EXPECT_FALSE(after_black_loses(*one_battle(), 7).has_ending());
  EXPECT_FALSE(after_black_loses(*one_battle("break_percent = 79"), 3).has_ending());
  EXPECT_TRUE(after_black_loses(*one_battle("break_percent = 80"), 3).has_ending());
  const auto world = one_battle();
  const wire::Ending& ending = after_black_loses(*world, 8).ending();
  EXPECT_EQ(ending.cause(), wire::Ending::ARMY_BROKEN);
  EXPECT_EQ(ending.winner(), wire::RED_WINS);
  EXPECT_GT(ending.black().points(), ending.red().points());
}

TEST(Rule26, IfBothAreBrokenTheTownsDecide) {
  const auto world = one_battle();
  world->umpire()("sp red Rear U1 0 test");
  EXPECT_EQ(after_black_loses(*world, 8).ending().winner(), wire::BLACK_WINS);
}

TEST(Rule26, ItEndsOnlyBetweenCards) {
  World world{{.black = "Foe E2 4 4", .cards = "JH 2S"}};
  world.umpire()("remove-unit black Foe U1 test");
  world.red()("move Van C2");
  EXPECT_FALSE(world.red().table().has_ending());
  world.red()("move Van C1");
  EXPECT_EQ(world.red().table().ending().winner(), wire::RED_WINS);
  EXPECT_EQ(world.red().card(), 1);
}

wire::Ending ending_of_one_pack(ScenarioSpec spec) {
  spec.rules = "max_packs = 1";
  World world{spec};
  while (!world.red().table().has_ending()) {
    world.side(side_of(world.red().table().card()))("end");
  }
  EXPECT_EQ(world.red().card(), 54);
  return world.red().table().ending();
}

TEST(Rule26, ATownScoresOneAndACapitalThree) {
  const wire::Ending ending = ending_of_one_pack(
      {.red = "Van B2 99", .towns = "Ford C1 black; Mill D1 black; Inn C3 red; Fen D3"});
  EXPECT_EQ(ending.cause(), wire::Ending::PACK_LIMIT);
  EXPECT_EQ(ending.red().points(), 4);
  EXPECT_EQ(ending.black().points(), 5);
  EXPECT_EQ(ending.winner(), wire::BLACK_WINS);
}

TEST(Rule26, ThenMoreStrengthWinsOrElseItIsADraw) {
  EXPECT_EQ(ending_of_one_pack({.red = "Van B2 5"}).winner(), wire::RED_WINS);
  EXPECT_EQ(ending_of_one_pack({}).winner(), wire::DRAW);
}

TEST(Rule26, TheFallOfACapitalDoesNotEndIt) {
  World world{{.red = "Van E1 4", .cards = "2H 2S"}};
  world.red()("move Van F2");
  EXPECT_EQ(world.black().points(), 1);
}

TEST(Rule26, ASideMayResignAndThenTheFogLifts) {
  World world{{.cards = "2H"}};
  world.black()("resign");
  EXPECT_EQ(world.red().table().ending().winner(), wire::RED_WINS);
  EXPECT_EQ(world.red().army(wire::BLACK), "Foe E2 4");
  EXPECT_EQ(world.red().refused("move Van C2").message(), "The campaign is over.");
  EXPECT_EQ(world.red().refused("resign").code(), Refusal::WRONG_PHASE);
}

}  // namespace
}  // namespace vedette::test
