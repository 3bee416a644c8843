// Rules 21 and 22: tabletop results and halts.
#include "common/orders/duties.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

bool has_duty(const Peer& peer) {
  return !duties_of(peer.state().board, peer.view()).empty();
}

/// Battles 1 at C1 and 2 at C3 are opened on card 2.
ScenarioSpec two_fronts(const std::string& rules) {
  return {.red = "Van B1 4; Rear B3 4; Free A2 9",
          .black = "Foe C1 4; Aid C3 4; Free F2 9",
          .cards = "JH JD 2S 3S 4S 5S",
          .dice = "4 4",
          .rules = rules};
}
constexpr const char* kOpenBothFronts = "move Van C1; move Rear C3; attack Van C1; attack Rear C3";

TEST(Rule21, AResultTakesEffectWhenTheOtherSideConfirms) {
  const auto world = one_battle();
  world->black().news();
  world->red()("result 1 winner red; result 1 sp black Foe U2 0; result 1 sp red Van U1 4");
  EXPECT_EQ(world->black().news(), "");
  world->red()("result 1 send");
  EXPECT_FALSE(has_duty(world->red()));
  EXPECT_TRUE(has_duty(world->black()));
  EXPECT_EQ(world->red().refused("confirm 1").code(), Refusal::NOT_ALLOWED);
  EXPECT_EQ(world->red().army(), "Van B2 5 3 engaged; Rear A1 9");
  world->black()("confirm 1");
  EXPECT_EQ(world->red().army(), "Van C2 4 3; Rear A1 9");
  EXPECT_EQ(world->black().army(), "Foe D1 4; Aid F1 9");
  EXPECT_EQ(world->black().card(), 3);
}

TEST(Rule21, ADraftIsPreviewedAndCanBeCleared) {
  const auto world = one_battle();
  EXPECT_THAT(
      world->red()("result 1 sp black Foe U2 0; result 1 winner red").text,
      ElementsAre(HasSubstr("result 1 send"), "  Red wins. Red has 8 of 8 SP left, Black 4 of 6.",
                  "    Black's Foe, U2: 2 -> 0 SP, destroyed",
                  "  Black retreats, and Red enters C2."));
  EXPECT_THAT(world->red()("result 1 clear").text,
              Contains("  No winner yet. Red has 8 of 8 SP left, Black 6 of 6."));
}

TEST(Rule21, ADisputeSendsItBackAndKeepsTheDraft) {
  const auto world = one_battle();
  world->red()("result 1 winner red; result 1 sp red Van U1 1; result 1 send");
  world->black()("dispute 1 It was a draw");
  EXPECT_THAT(world->red().news(),
              HasSubstr("Black disputes the result of battle 1: \"It was a draw\""));
  EXPECT_TRUE(has_duty(world->red()) && has_duty(world->black()) && has_duty(world->umpire()));
  EXPECT_EQ(world->black().refused("confirm 1").code(), Refusal::NOTHING_TO_DO);
  world->red()("result 1 winner draw; result 1 send");
  world->black()("confirm 1");
  EXPECT_EQ(world->red().army(), "Van B2 1 3; Rear A1 9");
}

TEST(Rule21, SendingTheSameResultIsAgreement) {
  const auto world = one_battle();
  for (const Side side : kColours) {
    world->side(side)("result 1 winner draw; result 1 sp red Van U2 1; result 1 send");
  }
  EXPECT_EQ(world->red().army(), "Van B2 5 1; Rear A1 9");
}

TEST(Rule21, NobodyConfirmsAResultThatTheyHaveNotSeen) {
  const auto world = one_battle();
  world->red()("result 1 winner draw; result 1 send");
  const wire::Request confirm_draw = world->black().request_for("confirm 1");
  world->red()("result 1 winner red; result 1 send");
  EXPECT_EQ(world->black().send(confirm_draw)->refusal().code(), Refusal::LATE);
}

TEST(Rule21, ImpossibleResultsAreRefusedWithTheReason) {
  const auto world = one_battle();
  Peer& red = world->red();
  EXPECT_EQ(red.refused("result 1 sp red Van U2 4").message(),
            "U2 fielded 3 SP, so it has from 0 to 3 left, not 4.");
  EXPECT_EQ(red.refused("result 1 sp red Van U2 -1").code(), Refusal::IMPOSSIBLE_RESULT);
  EXPECT_THAT(red.refused("result 1 sp red Rear U1 1").message(),
              StartsWith("There is no Red formation in battle 1 called \"Rear\"."));
  EXPECT_THAT(red.refused("result 1 send").message(), StartsWith("The result has no winner."));
  red("result 1 winner black; result 1 sp black Foe U1 0; result 1 sp black Foe U2 0");
  EXPECT_EQ(red.refused("result 1 send").message(),
            "Black is wiped out, so the winner must be Red.");
  red("result 1 sp red Van U1 0; result 1 sp red Van U2 0");
  EXPECT_EQ(red.refused("result 1 send").message(),
            "Both sides are wiped out, so it must be a draw.");
  EXPECT_EQ(red.refused("dice 2").code(), Refusal::NO_SUCH_BATTLE);
}

TEST(Rule21, TheServerRefusesAUnitThatWasNotThereWithoutSayingIfItExists) {
  const auto world = one_battle();
  wire::Request request = world->red().request_for("result 1 sp black Foe U1 1");
  wire::Strength& strength =
      *request.mutable_order()->mutable_battle()->mutable_changes()->mutable_remaining(0);
  strength.set_formation("Aid");
  EXPECT_EQ(world->red().send(request)->refusal().message(),
            "\"Aid\" was not in battle 1. Black fielded Foe.");
  strength.set_formation("Foe");
  strength.set_unit("U3");
  EXPECT_EQ(world->red().send(request)->refusal().message(),
            "\"U3\" was not in battle 1. Foe fielded U1 and U2.");
}

TEST(Rule21, DiceNeedBothSides) {
  const auto world = one_battle();
  world->black()("dice 1");
  EXPECT_FALSE(has_duty(world->black()));
  EXPECT_EQ(world->black().view().battles_size(), 1);
  world->red()("dice 1");
  EXPECT_THAT(world->black().news(),
              AllOf(HasSubstr("Dice are chosen for battle 1."), HasSubstr("Red rolls")));
}

TEST(Rule21, ACounterOfferAlwaysLeavesSomebodyToAnswer) {
  const auto world = one_battle();
  world->red()("result 1 winner red; result 1 send");
  world->black()("dice 1");
  EXPECT_TRUE(has_duty(world->red()));
  EXPECT_FALSE(has_duty(world->black()));
}

TEST(Rule21, ConcedingLosesTheBattleAndNoStrength) {
  const auto world = one_battle();
  world->black()("concede 1");
  EXPECT_EQ(world->red().army(), "Van C2 5 3; Rear A1 9");
  EXPECT_EQ(world->black().army(), "Foe D1 4 2; Aid F1 9");
}

TEST(Rule21, ABattleCannotBeReportedUntilItsCardEnds) {
  World world{{.red = "Van B2 4; Rear A1 4",
               .black = "Foe C2 4",
               .cards = "2H JH",
               .dice = "4",
               .rules = "battles = 'table'"}};
  world.red()("move Van C2; attack Van C2");
  EXPECT_EQ(world.black().refused("concede 1").code(), Refusal::WRONG_PHASE);
  EXPECT_FALSE(has_duty(world.black()));
  world.red()("end");
  EXPECT_TRUE(has_duty(world.black()));
}

TEST(Rule21, ResultsWaitForTheCardToEndAndGoInTheOrderConfirmed) {
  World world{two_fronts("battles = 'table'; battles_per_halt = 3")};
  world.red()(kOpenBothFronts);
  world.red()("concede 2; concede 1");
  EXPECT_EQ(world.red().view().battles_size(), 2);
  world.red().news();
  world.black()("end");
  EXPECT_THAT(split(world.red().news(), '\n'),
              ElementsAre(StartsWith("Battle 2 at C3: Black wins"),
                          StartsWith("Battle 1 at C1: Black wins"), StartsWith("Card 4")));
}

TEST(Rule21, AutomaticBattlesGoInTheOrderOpened) {
  ScenarioSpec spec = two_fronts("battles = 'auto'");
  spec.cards = "JH QD 2S";
  spec.dice += " 5 1 5 1 1 1 1 1";
  World world{spec};
  world.red()(kOpenBothFronts);
  EXPECT_EQ(world.red().refused("dice 1").code(), Refusal::NOT_ALLOWED);
  world.red()("end");
  EXPECT_EQ(world.red().army(), "Van B1 3; Rear B3 4; Free A2 9");
}

TEST(Rule22, CardsStopAtTheFirstBattleByDefault) {
  const auto world = one_battle();
  EXPECT_EQ(world->red().table().phase(), wire::Table::BATTLES);
  EXPECT_EQ(world->red().card(), 2);
  EXPECT_EQ(world->red().refused("move Rear B1").code(), Refusal::WRONG_PHASE);
}

TEST(Rule22, CardsGoOnOnlyWhenAllAreClosed) {
  World world{two_fronts("battles = 'table'; battles_per_halt = 2")};
  world.red()(kOpenBothFronts);
  world.red()("concede 1");
  EXPECT_EQ(world.red().table().phase(), wire::Table::BATTLES);
  EXPECT_EQ(world.red().view().battles_size(), 1);
  world.red()("concede 2");
  EXPECT_EQ(world.red().card(), 3);
}

TEST(Rule22, CardsStopSomeCardsAfterTheOldestBattleOpened) {
  const auto world = one_battle("battles_per_halt = 5; halt_after_cards = 2");
  world->black()("end");
  EXPECT_EQ(world->red().table().phase(), wire::Table::CARDS);
  world->black()("end");
  EXPECT_EQ(world->red().table().phase(), wire::Table::BATTLES);
  EXPECT_EQ(world->red().card(), 4);
}

TEST(Rule22, CardsStopAtALimitAndTheCampaignWaitsForTheBattle) {
  const auto world = one_battle("battles_per_halt = 5; max_battles = 1");
  EXPECT_EQ(world->red().table().phase(), wire::Table::BATTLES);
  world->red()("concede 1");
  EXPECT_EQ(world->red().table().ending().cause(), wire::Ending::BATTLE_LIMIT);
}

TEST(Rule21, WhatIsSentIsWhatWasPreviewed) {
  const auto world = one_battle();
  world->red()("result 1 winner red");
  const wire::Request send = world->red().request_for("result 1 send");
  world->take_seat(world->red().code())("result 1 winner black; result 1 sp red Van U1 1");
  world->red().send(send);
  EXPECT_THAT(world->black().news(), HasSubstr("Red reports battle 1: Red wins, with no losses."));
}

TEST(Rule21, ConcedingDoesNotDodgeReportedLosses) {
  const auto world = one_battle();
  world->red()("result 1 winner red; result 1 sp black Foe U1 1; result 1 send");
  world->black()("concede 1");
  EXPECT_EQ(world->black().army(), "Foe D1 1 2; Aid F1 9");
}

}  // namespace
}  // namespace vedette::test
