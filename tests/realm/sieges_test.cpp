// Sieges and cut supply, each with exact figures (realm rules 13 to 17).
#include "server/scenario/files/built_ins.h"
#include "tests/support/realm_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Red's Van is two steps from Black's Fort, which holds out for two turns.
ScenarioSpec before_a_siege(const std::string& cards) {
  return {.red = "Van B2 9",
          .black = "Foe F1 4",
          .cards = cards,
          .dice = "4",
          .rules = "battles = 'table'",
          .towns = "Fort D2 black walls=2 garrison=2 yields={Gold=3}",
          .more = with_gold(
              "start = 0;[[recruits]];name = 'Bows';type = 'infantry';sp = 2;cost = { Gold = 1 }")};
}

TEST(Sieges, ATownFallsAfterItsTurnsAndYieldsNothingMeanwhile) {
  World world{before_a_siege(kRedCards)};
  world.red()("move Van C2; end");
  EXPECT_THAT(world.black().news(), HasSubstr("siege"));
  EXPECT_EQ(gold_of(world.black()), 3);
  EXPECT_EQ(world.black().refused("recruit Bows Fort").code(), Refusal::BESIEGED);
  world.red()("end");
  EXPECT_EQ(world.umpire().owner("D2"), "black");
  world.red()("end");
  EXPECT_EQ(world.black().owner("D2"), "red");
  EXPECT_EQ(world.black().army(), "Foe F1 4");
  EXPECT_EQ(std::pair(gold_of(world.red()), gold_of(world.black())), std::pair(3, 3));
}

TEST(Sieges, WhoeverHearsOfTheFallKnowsWhoseTheTownIs) {
  ScenarioSpec spec = before_a_siege(kRedCards);
  spec.rules += ";town_news = 'none'";
  World world{spec};
  world.red()("move Van C2; end; end; end");
  EXPECT_EQ(world.black().owner("D2"), "red");
}

TEST(Sieges, NoneBeginsInTheBuiltInCampaignUntilSomebodyMoves) {
  World world{founding_of(std::string{scenario::built_in_text("successors")}), 1};
  world.umpire()("start");
  EXPECT_THAT(world.umpire().news(), AllOf(HasSubstr("Turn 1"), Not(HasSubstr("besieges"))));
}

TEST(Sieges, AreLiftedWhenAFormationGetsIn) {
  World world{before_a_siege("KH KS QH JH 2H")};
  world.red()("move Van C2; end");
  world.black()("move Foe E2; move Foe D2; end");
  world.red()("end; end");
  EXPECT_EQ(world.umpire().owner("D2"), "black");
  EXPECT_EQ(gold_of(world.black()), 12);
}

TEST(Sieges, BeginAgainIfTheBesiegerLeaves) {
  World world{before_a_siege(kRedCards)};
  world.red()("move Van C2; end; end; move Van B2; move Van C2; end");
  EXPECT_EQ(world.umpire().owner("D2"), "black");
  world.red()("end");
  EXPECT_EQ(world.umpire().owner("D2"), "red");
}

TEST(Sieges, AStormIsABattleWhoseSheetSaysSo) {
  World world{before_a_siege(kRedCards)};
  world.red()("move Van C2; move Van D2; attack Van D2");
  EXPECT_THAT(join(world.red()("sheet 1").text, "\n"), HasSubstr("storm"));
}

TEST(Supply, DoesNotPassThroughTheEnemyIfTheRuleIsOn) {
  for (const bool cuts : {false, true}) {
    World world{{.red = "Van D2 6",
                 .black = "Foe C2 4",
                 .cards = kRedCards,
                 .rules = fmt::format("supply_range = 5;attrition = 1;supply_cut = {}", cuts),
                 .rows = "~~~~~~ ...... ~~~~~~",
                 .more = "[calendar];cards_per_turn = 1"}};
    world.red()("end; end");
    EXPECT_EQ(world.red().army(), cuts ? "Van D2 4" : "Van D2 6");
    EXPECT_EQ(world.red().sightings(), "");
  }
}

}  // namespace
}  // namespace vedette::test
