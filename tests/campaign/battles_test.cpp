// Campaign rules 13 to 16: garrisons, latecomers, chosen retreats and battles by ruling.

#include "tests/support/map_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

TEST(CampaignRule13, AGarrisonNeverMovesAndTakesNoRoomOrShareOfAnAce) {
  World world{{.red = "Van B2 4; Fort B1 3 garrison=true",
               .cards = "AH 2S",
               .rules = "stack_limit = 1",
               .towns = "Ford C1 red garrison=2"}};
  EXPECT_EQ(world.red().army(), "Van B2 4; Fort B1 3; Ford garrison C1 2");
  EXPECT_EQ(world.red().points(), 1);
  EXPECT_THAT(world.red().refused("move Fort A1").message(), HasSubstr("garrison"));
  EXPECT_THAT(world.red().refused("march Fort A3").message(), HasSubstr("garrison"));
  world.red()("move Van B1");
  EXPECT_EQ(world.red().card(), 2);
}

TEST(CampaignRule13, ABeatenGarrisonSurrendersWhileTheOthersRetreat) {
  World world{{.black = "Foe C2 4; Aid F1 9",
               .cards = "2H 3H 4H",
               .dice = "4",
               .rules = "battles = 'table'",
               .towns = "Ford C2 black garrison=3"}};
  world.red()("move Van C2; attack Van C2");
  world.black()("concede 1");
  EXPECT_EQ(world.black().army(), "Foe D1 4; Aid F1 9");
  EXPECT_THAT(world.red().news(), HasSubstr("Black's Ford garrison surrenders at Ford (C2)."));
}

TEST(CampaignRule13, AnAmendmentBringsOneBackOnlyToItsPost) {
  World world{{.red = "Van B2 5; Rear B1 3",
               .black = "Aid F1 9",
               .cards = "2H 3H 4H 5H",
               .dice = "4",
               .rules = "battles = 'table'",
               .towns = "Ford C2 black garrison=3"}};
  world.red()("move Van C2; attack Van C2");
  world.black()("concede 1");
  world.red()("move Rear C2");
  world.umpire()("result 1 winner black; amend 1 misread");
  EXPECT_EQ(world.black().army(), "Aid F1 9");
  EXPECT_THAT(world.umpire().news(), HasSubstr("cannot be given back 3 SP"));
}

TEST(CampaignRule13, TheUmpireMayMoveOneIntoAFullArea) {
  World world{
      {.red = "Van B2 4; Fort B1 3 garrison=true", .cards = "2H", .rules = "stack_limit = 1"}};
  world.umpire()("relocate red Fort B2 why");
  EXPECT_EQ(world.red().army(), "Van B2 4; Fort B2 3");
}

std::unique_ptr<World> within_earshot(const std::string& rules) {
  auto world = std::make_unique<World>(
      ScenarioSpec{.red = "Van B2 5; Rear B1 3",
                   .black = "Foe C2 4; Aid D3 6",
                   .cards = "2H 3H JS JH 2S",
                   .dice = "4",
                   .rules = "battles = 'table'; battles_per_halt = 2;" + rules});
  world->red()("move Van C2; attack Van C2");
  return world;
}

TEST(CampaignRule14, EitherSideMayJoinLateAndThatWithdrawsAResult) {
  const auto world = within_earshot("march_to_the_guns = true");
  world->red()("result 1 winner red; result 1 send");
  world->black()("attack Aid C2");
  EXPECT_FALSE(world->black().view().battles(0).has_offer());
  EXPECT_EQ(world->red().card(), 4);
  world->red()("attack Rear C2");
  EXPECT_EQ(world->red().army(), "Van B2 5 engaged; Rear B1 3 engaged");
  EXPECT_THAT(join(world->red()("sheet 1").text, "\n"),
              AllOf(HasSubstr("Black's Aid comes late, on card 3, from the south-east, out of D3"),
                    HasSubstr("Red's Rear comes late, on card 4, from the north-west, out of B1")));
}

TEST(CampaignRule14, NotWithoutTheRuleNorOnceTheResultIsAgreed) {
  EXPECT_EQ(within_earshot("march_to_the_guns = false")->black().refused("attack Aid C2").code(),
            Refusal::AREA_LOCKED);
  const auto world = within_earshot("march_to_the_guns = true");
  world->red()("concede 1");
  EXPECT_EQ(world->black().refused("attack Aid C2").code(), Refusal::AREA_LOCKED);
}

TEST(CampaignRule15, ADefenderGoesWhereItChose) {
  const auto world = one_battle();
  EXPECT_EQ(world->black().refused("retreat Foe E2").code(), Refusal::NOT_ADJACENT);
  EXPECT_EQ(world->black().refused("retreat Aid E2").code(), Refusal::NOTHING_TO_DO);
  world->black()("retreat Foe C3; concede 1");
  EXPECT_EQ(world->black().army(), "Foe C3 4 2; Aid F1 9");
  EXPECT_THAT(world->red().news(), Not(HasSubstr("C3")));
}

TEST(CampaignRule15, IfThatAreaIsNotOpenTheDefaultRulePicks) {
  const auto world = one_battle();
  world->black()("retreat Foe C3");
  world->umpire()("relocate red Rear C3 why");
  world->black()("concede 1");
  EXPECT_EQ(world->black().army(), "Foe D1 4 2; Aid F1 9");
}

TEST(CampaignRule15, TheWinnersMayStayWhereTheyAre) {
  const auto world = one_battle("winner_advances = false");
  world->black()("concede 1");
  EXPECT_EQ(world->red().army(), "Van B2 5 3; Rear A1 9");
  EXPECT_EQ(world->umpire().owner("C2"), "black");
}

TEST(CampaignRule16, TheUmpireStartsAndJoinsBattlesWithNoRollOrPoint) {
  World world{{.red = "Van B2 5; Rear A1 3",
               .black = "Foe C2 4; Aid D3 6",
               .cards = "JH",
               .rules = "battles = 'table'"}};
  EXPECT_EQ(world.umpire().refused("engage red Rear C2 why").code(), Refusal::NOT_ADJACENT);
  EXPECT_EQ(world.umpire().refused("engage red Van C1 why").code(), Refusal::NOTHING_TO_DO);
  EXPECT_EQ(world.umpire().refused("engage red Van C2").code(), Refusal::REASON_NEEDED);
  world.umpire()("engage red Van C2 agreed; engage black Aid C2 heard the guns");
  EXPECT_EQ(world.black().army(), "Foe C2 4 engaged; Aid D3 6 engaged");
  EXPECT_EQ(world.red().points(), 2);
  EXPECT_THAT(world.black().news(), HasSubstr("by the umpire's ruling, Red attacks C2"));
}

TEST(CampaignRule16, TheUmpireAddsToAUnitOrTakesFromIt) {
  World world{{.red = "Van B2 5 3", .cards = "JH"}};
  world.umpire()("sp red Van U1 +2 why; sp red Van U2 -1 why");
  EXPECT_EQ(world.red().army(), "Van B2 7 2");
  EXPECT_EQ(world.umpire().refused("sp red Van U2 -3 why").message(), "U2 has only 2 SP.");
}

}  // namespace
}  // namespace vedette::test
