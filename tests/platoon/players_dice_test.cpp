// Platoon rule 18: dice that players roll themselves.
#include "common/orders/view_queries.h"
#include "common/text/reports/platoon_sentences.h"
#include "tests/support/console.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/replay.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

std::unique_ptr<World> own_dice_ladder(const std::string& dice = "") {
  auto world = book_ladder(dice, "dice = 'players'");
  world->umpire()("fixture Alpha vs Bravo");
  return world;
}

std::string question_to(const Peer& peer, const std::string& platoon) {
  const Platoon& known = *known_platoon(peer.view(), platoon);
  return known.has_question() ? question_sentence(platoon, known.question()) : "";
}

TEST(PlayersDice, EachIsAskedForWithWhatIsNeededAndMarkedAsEnteredByHand) {
  const auto world = own_dice_ladder();
  Peer& alpha = world->seat("Alpha");
  EXPECT_EQ(question_to(alpha, "Alpha"), "Alpha must roll a D66 on Table 1, before the game.");
  alpha("roll Alpha 1 3");
  EXPECT_EQ(question_to(alpha, "Alpha"), "Alpha must roll a D3 for how many: D3 lorries.");
  alpha("roll 1");
  world->umpire()("roll Bravo 44");
  EXPECT_THAT(
      alpha.news(),
      HasSubstr(
          "Table 1, rolled 13 by hand: D3 lorries. For how many, rolled 1 by hand. Lorry joins."));
  EXPECT_THAT(join(alpha("muster").text, " "), HasSubstr("rolled 13 by hand"));
  EXPECT_THAT(alpha("rolls").text,
              Contains(EndsWith("Alpha, a table: 1 on a d3 (entered by hand)")));

  report_game(*world, 1, "winner Bravo; lost Alpha S1; lost Alpha H1");
  EXPECT_EQ(question_to(alpha, "Alpha"),
            "Alpha must roll a D6 for S1, which comes back veteran on 4+.");
  alpha("roll Alpha 3");
  world->umpire()("reward Bravo commander; fixture Alpha vs Bravo");
  EXPECT_EQ(question_to(alpha, "Alpha"), "Alpha must roll a D6 for H1, which returns on 4+.");
  alpha("roll Alpha 4, 3+3");
  EXPECT_THAT(roster_words(alpha, "Alpha"),
              AllOf(HasSubstr("S1 regular section of 10 [veteran roll: 3 by hand]"),
                    HasSubstr("H1 HMG [return roll: 4 by hand]")));
  EXPECT_EQ(world->scripted_dice_used(), 0);
  ensure_replay_agrees(*world, {&alpha});
}

TEST(PlayersDice, OneThatTwoSeatsEnterAtOnceIsTakenOnce) {
  const auto world = own_dice_ladder();
  const wire::Request late = world->umpire().request_for("roll Alpha auto");
  world->seat("Alpha")("roll 1 3");
  EXPECT_EQ(world->umpire().send(late)->refusal().code(), Refusal::LATE);
  EXPECT_EQ(question_to(world->umpire(), "Alpha"),
            "Alpha must roll a D3 for how many: D3 lorries.");
}

TEST(PlayersDice, WhatADieCannotShowIsRefusedAndNothingIsEntered) {
  const auto world = own_dice_ladder();
  Peer& alpha = world->seat("Alpha");
  for (const auto& [typed, cause] : {std::pair{"7 1", "A D66 cannot show 7"},
                                     {"17", "cannot show 17"},
                                     {"111", "cannot show 111"},
                                     {"0 1", "cannot show 0"},
                                     {"-1 1", "cannot show -1"},
                                     {"3", "has 2 dice"},
                                     {"13 4", "A D3 cannot show 4"},
                                     {"33 1", "only 1 can be used"},
                                     {"26 1", "only 1 can be used"},
                                     {"six", "not a die's value"},
                                     {",", "Give what each die shows"}}) {
    EXPECT_THAT(alpha.refused(std::string{"roll Alpha "} + typed).message(), HasSubstr(cause));
  }
  EXPECT_EQ(world->seat("Bravo").refused("roll Alpha 33").code(), Refusal::NOT_ALLOWED);
  alpha("roll Alpha 33");
  EXPECT_THAT(alpha.refused("roll Alpha 11").message(), HasSubstr("has been entered stands"));
}

TEST(PlayersDice, AutoLeavesTheRestOfTheActionToTheServerEvenPastAChoice) {
  const auto world = own_dice_ladder("2 6  8");
  Peer& alpha = world->seat("Alpha");
  alpha("roll Alpha 11; roll Alpha auto; choose Alpha 2");
  EXPECT_THAT(roster_words(alpha, "Alpha"),
              AllOf(HasSubstr("rolled 11 by hand"), HasSubstr("rolled 26: Choose one"),
                    HasSubstr("Support, rolled 8: A gun.")));
  EXPECT_THAT(question_to(alpha, "Bravo"), HasSubstr("must roll"));
}

TEST(PlayersDice, AWaitHoldsUpOnlyItsOwnGame) {
  const auto world = drill_ladder("A B C D");
  world->umpire()(
      "rule dice players; fixture A vs B; fixture C vs D; roll A 3; roll C 3; roll D 3");
  EXPECT_EQ(world->seat("A").refused("result 1 winner A").code(), Refusal::WRONG_PHASE);
  report_game(*world, 2, "winner C");
  EXPECT_THAT(join(world->umpire()("status").text, "\n"), HasSubstr("B to roll its dice"));
  EXPECT_THAT(world->umpire().refused("correct B remove H1 why").message(),
              HasSubstr("must first roll"));
  world->umpire()("rule dice server");
  EXPECT_TRUE(world->umpire().view().battles(0).mustered());
}

TEST(PlayersDice, AnAmendmentAsksOnlyForNewDiceAndDropsOneThatIsNoLongerNeeded) {
  const auto world = own_dice_ladder();
  Peer& umpire = world->umpire();
  umpire("roll Alpha 33; roll Bravo 33");
  report_game(*world, 1, "drawn; lost Alpha S1");
  umpire("result 1 kept Alpha S1; result 1 lost Alpha H1; amend 1 wrong row");
  EXPECT_EQ(question_to(umpire, "Alpha"), "");
  umpire(
      "fixture Alpha vs Bravo; roll Alpha 2 33; roll Bravo 33; result 1 lost Bravo S1; amend 1 "
      "forgot");
  EXPECT_EQ(question_to(umpire, "Alpha"), "");
  EXPECT_THAT(question_to(umpire, "Bravo"), HasSubstr("for S1"));
  EXPECT_FALSE(umpire.view().battles(0).mustered());
  umpire("roll Bravo 1");
  EXPECT_THAT(roster_words(umpire, "Bravo"), HasSubstr("S1 regular"));
  EXPECT_THAT(roster_words(umpire, "Alpha"), HasSubstr("[return roll: 2 by hand]"));
  EXPECT_TRUE(umpire.view().battles(0).mustered());
}

TEST(PlayersDice, ARewindDoesNotLetARollBeEnteredAgain) {
  const auto world = drill_combined({.red = "Alpha B2",
                                     .black = "Foe C2",
                                     .cards = "2H 3H 4S",
                                     .dice = "4",
                                     .rules = "dice = 'players'"});
  world->red()("move Alpha C2; attack Alpha C2; roll Alpha 6");
  const std::string rolled = roster_words(world->red(), "Alpha");
  ASSERT_THAT(rolled, HasSubstr("rolled 6 by hand"));
  world->umpire()("rewind 2 why");
  world->red()("attack Alpha C2");
  EXPECT_EQ(roster_words(world->red(), "Alpha"), rolled);
  EXPECT_EQ(world->red().refused("roll Alpha 1").code(), Refusal::NOTHING_TO_DO);
  EXPECT_THAT(question_to(world->black(), "Foe"), HasSubstr("must roll"));
}

TEST(PlayersDice, TheLastGamesDiceAreStillAskedForAfterTheEnd) {
  const auto world = book_ladder("", "dice = 'players'\nrounds = 1");
  world->umpire()("round; roll Alpha 33; roll Bravo 33");
  report_game(*world, 1, "winner Alpha; lost Alpha S1");
  EXPECT_TRUE(world->umpire().table().has_ending());
  world->seat("Alpha")("roll Alpha 6; reward Alpha roll; roll Alpha 12 8 8");
  EXPECT_THAT(roster_words(world->umpire(), "Alpha"), HasSubstr("Gun 2 artillery"));
}

TEST(PlayersDice, WhatIsRolledAfterTheFogHasLiftedReachesTheEnemysView) {
  const auto world = drill_combined({.red = "Alpha B2",
                                     .black = "Foe C2",
                                     .cards = "2H 3H",
                                     .dice = "4",
                                     .rules = "dice = 'players'"});
  world->red()("move Alpha C2; attack Alpha C2");
  world->umpire()("finish");
  world->red()("roll Alpha 6");
  EXPECT_THAT(roster_words(world->black(), "Alpha"), HasSubstr("T4 transport"));
  ensure_replay_agrees(*world, {&world->black(), &world->umpire()});
}

TEST(PlayersDice, TheScreenTakesThemAndTheChoiceThatFollows) {
  const auto world = own_dice_ladder();
  Console console{world->seat("Alpha")};
  EXPECT_THAT(console.words(),
              HasSubstr("Alpha must roll a D66 on Table 1, before the game. Press r."));
  EXPECT_THAT(console.press("r2 6<Enter>r").words(), HasSubstr("Alpha chooses: Choose one"));
  EXPECT_THAT(console.press("<Enter>").words(), HasSubstr("Sniper specialist"));
}

}  // namespace
}  // namespace vedette::test
