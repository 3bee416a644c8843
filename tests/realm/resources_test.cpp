// Yields, upkeep, recruits and payments, each with exact figures (realm rules 1 to 5).
#include "client/seat/text/view_json.h"
#include "tests/support/realm_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(Resources, ATownYieldsToItsHolderAsEachTurnBegins) {
  World world{{.cards = kRedCards,
               .towns = "Mint B1 red yields={Gold=2}; Mine C2 black yields={Gold=3}",
               .more = with_gold("start = { red = 5, black = 1 }")}};
  EXPECT_EQ(gold_of(world.red()), 7);
  EXPECT_EQ(gold_of(world.black()), 4);
  world.red()("move Van C2; end");
  EXPECT_EQ(gold_of(world.red()), 12);
  EXPECT_EQ(gold_of(world.black()), 4);
  world.restart();
  const client::ClientState& state = world.red().state();
  EXPECT_EQ(client::view_json(state.board, state.view, state.seat)["resources"].dump(),
            R"({"Gold":12})");
  EXPECT_EQ(world.red()("resources").data["account"].size(), 2U);
}

TEST(Resources, UpkeepIsRoundedUpAndHalfOfTheUnpaidAreLost) {
  World world{{.red = "Van B2 6 3",
               .cards = kRedCards,
               .more = with_gold("start = 7;upkeep = { cost = 1, per_sp = 2 }")}};
  EXPECT_EQ(gold_of(world.red()), 2);
  EXPECT_EQ(world.red().army(), "Van B2 6 3");
  // The last 2 Gold pay 4 SP, and half of the other 5 is 3.
  world.red()("end");
  EXPECT_EQ(gold_of(world.red()), 0);
  EXPECT_EQ(world.red().army(), "Van B2 3 3");
  EXPECT_THAT(world.red().news(), HasSubstr("with 3 unpaid"));
}

TEST(Resources, UnpaidMercenariesDesertAndTheRestStay) {
  World world{{.red = "Van B2 6; Hired A1 3 tags=['Mercenary']",
               .cards = kRedCards,
               .more = with_gold(
                   "start = 4;upkeep = { cost = 1, tagged = 'Mercenary', loss_percent = 100 }")}};
  world.red()("end");
  EXPECT_EQ(world.red().army(), "Van B2 6; Hired A1 1");
  world.red()("end");
  EXPECT_EQ(world.red().army(), "Van B2 6");
}

TEST(Resources, ReplacementsHaveTheirPrice) {
  World world{{.red = "Van A2 8",
               .cards = kRedCards,
               .more = with_gold("start = 5;replacement_cost = 2;[red];replacements = 9") +
                       sure_table("when = 'umpire'", "sp = -3")}};
  world.umpire()("roll-table Omen red");
  EXPECT_EQ(world.red().refused("replace Van 3").code(), Refusal::CANNOT_AFFORD);
  world.red()("replace Van 2");
  EXPECT_EQ(world.red().army(), "Van A2 7");
  EXPECT_EQ(gold_of(world.red()), 1);
}

TEST(Resources, ARecruitJoinsTheFormationInItsTownOrFormsANewOne) {
  World world{
      {.red = "Van A2 4; Rear A3 4",
       .cards = kRedCards,
       .towns = "Dock B1 red tags=['Port']",
       .more = with_gold(
           "start = 10;[[recruits]];name = 'Bows';type = 'infantry';sp = 2;cost = { Gold = 3 };"
           "[[recruits]];name = 'Marines';type = 'infantry';sp = 3;cost = { Gold = 5 };town_tag = "
           "'Port';sides = ['red']")}};
  Peer& red = world.red();
  EXPECT_THAT(red.refused("recruit Marines Westbury").message(), HasSubstr("tagged Port"));
  EXPECT_THAT(red.refused("recruit Bows Eastleigh").message(), HasSubstr("your own towns"));
  EXPECT_EQ(world.black().refused("recruit Marines Eastleigh").code(), Refusal::UNKNOWN_NAME);
  red("recruit Bows Westbury; recruit Marines Dock");
  EXPECT_EQ(red.army(), "Van A2 4 2; Rear A3 4; Army of Dock B1 3");
  EXPECT_EQ(gold_of(red), 2);
  EXPECT_THAT(red.refused("recruit Bows Westbury").message(), HasSubstr("already raised"));
  red("end");
  EXPECT_EQ(red.refused("recruit Bows Westbury").message(), "That takes 3 Gold, and you have 2.");
}

TEST(Resources, AreSpentGivenAndCorrected) {
  World world{{.cards = kRedCards, .more = with_gold("start = 10")}};
  world.red()("spend Gold 3 a bridge of boats; give Gold 2 black");
  EXPECT_EQ(gold_of(world.red()), 5);
  EXPECT_EQ(gold_of(world.black()), 12);
  EXPECT_THAT(world.black().news(), AllOf(HasSubstr("a gift from Red"), Not(HasSubstr("bridge"))));
  EXPECT_EQ(world.red().refused("spend Gold 6 more").code(), Refusal::CANNOT_AFFORD);
  EXPECT_EQ(world.red().refused("spend Gold 0 nothing").code(), Refusal::BAD_REQUEST);
  world.umpire()("set-resource red Gold +3 no boats; set-resource black Gold 1 a fine");
  EXPECT_EQ(gold_of(world.red()), 8);
  EXPECT_EQ(gold_of(world.black()), 1);
  EXPECT_EQ(world.umpire().refused("set-resource black Gold -2 why").code(), Refusal::OVER_LIMIT);
}

TEST(Resources, ThatArePublicAreSeenByAllAndMayScore) {
  World world{{.cards = kRedCards,
               .more = with_gold("start = { red = 11, black = 9 };public = true;per_point = 5")}};
  EXPECT_EQ(amount_of(public_resources(world.black().table(), wire::RED), "Gold"), 11);
  world.umpire()("finish");
  EXPECT_THAT(world.black().news(), HasSubstr("Towns and Gold score 5 for Red and 4 for Black."));
}

}  // namespace
}  // namespace vedette::test
