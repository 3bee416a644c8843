// What keys and clicks do.
#include <gmock/gmock.h>

#include "tests/support/console.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/solo_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(Keys, AStepTakesTwoKeysInAnyDirection) {
  for (const auto& [keys, area] : {std::pair{"1w", "A1"},
                                   {"1e", "B1"},
                                   {"1r", "C1"},
                                   {"1s", "A2"},
                                   {"1f", "C2"},
                                   {"1x", "A3"},
                                   {"1c", "B3"},
                                   {"1v", "C3"},
                                   {"<Tab><Up>", "B1"},
                                   {"<Enter><Right>", "C2"}}) {
    World world{{.cards = "2H 2S"}};
    Console{world.red()}.press(keys);
    EXPECT_EQ(world.red().army(), fmt::format("Van {} 4", area)) << keys;
  }
}

TEST(Keys, ForAPlayerOfBothSidesTheyFollowTheCard) {
  const auto world = solo_world({.red = "Guard C2 4", .black = "Guard E2 4", .cards = "2S 2H 3S"});
  Peer& solo = world->seat("solo");
  Console console{solo};
  console.press("1e");
  EXPECT_EQ(solo.army(wire::RED) + "|" + solo.army(wire::BLACK), "Guard C2 4|Guard E1 4");
  console.press("x");
  EXPECT_EQ(solo.card(), 2);
  console.press("1c");
  EXPECT_EQ(solo.army(wire::RED) + "|" + solo.army(wire::BLACK), "Guard C3 4|Guard E1 4");
}

TEST(Keys, TheTenthFormationHasAKeyToo) {
  World world{
      {.red = "a A1 1; b A1 1; c A2 1; d A2 1; e A3 1; f A3 1; g B1 1; h B1 1; i B2 1; Tenth B3 1",
       .cards = "2H 2S"}};
  Console{world.red()}.press("Af");
  EXPECT_THAT(world.red().army(), HasSubstr("Tenth C3 1"));
}

TEST(Keys, AFormationStaysPickedFromCardToCard) {
  World world{{.cards = "JH 2H"}};
  Console{world.red()}.press("1fef");
  EXPECT_EQ(world.red().army(), "Van D1 4");
}

TEST(Keys, ArrowsThatWereLookingAroundTakeNoStepWhenTheCardComes) {
  World world{{.cards = "2S 2H"}};
  Console console{world.red()};
  console.press("1<Right>");
  world.black()("end");
  console.press("<Right>");
  EXPECT_EQ(world.red().army(), "Van B2 4");
  EXPECT_EQ(world.red().points(), 1);
}

TEST(Keys, TheMousePicksAndSteps) {
  World world{{.red = "Van B2 4; Rear A1 4", .cards = "JH 2S"}};
  Console console{world.red()};
  console.click("R1 ").click(" v ").click("Rear").click(" f ");
  EXPECT_EQ(world.red().army(), "Van C3 4; Rear B1 4");
  EXPECT_THAT(console.click("? help").text(), HasSubstr("Pick a formation"));
  EXPECT_THAT(console.press("<End>").words(), HasSubstr("Victory: an army down to 50%"));
}

TEST(Keys, AnAttackAsksFirstAndOffersAnotherLook) {
  World world{
      {.black = "Foe C2 9", .cards = "2H 3H 4H", .dice = "3 4", .rules = "battles = 'table'"}};
  Console console{world.red()};
  EXPECT_THAT(console.press("1f").words(), HasSubstr("[3] scouts C2: 1 unit"));
  EXPECT_THAT(console.press("1f").words(),
              HasSubstr("Attack C2 with Van (4 SP)? Seen there 1 card ago: 1 unit."));
  console.press("n");
  EXPECT_EQ(world.red().card(), 2);
  console.press("fs");
  EXPECT_EQ(world.red().sightings(), "C2 9 SP @2");
  console.press("1fy");
  EXPECT_EQ(world.red().army(), "Van B2 4 engaged");
}

TEST(Keys, EndingWithPointsLeftAsksFirst) {
  World world{{.cards = "KH 2S"}};
  Console console{world.red()};
  EXPECT_THAT(console.press("d").words(), HasSubstr("End the card with 5 points unused?"));
  EXPECT_THAT(console.press("<Esc>").words(), HasSubstr("Your move: 5 points left."));
  EXPECT_THAT(console.press("dy").words(), HasSubstr("Waiting for Black to move."));
}

TEST(Keys, AnAnswerNeverAppliesToACardThatCameAfterItsQuestion) {
  World world{{.cards = "2H KH"}};
  Console console{world.red()};
  console.press("d");
  world.take_seat(world.red().code())("end");
  console.press("y");
  EXPECT_EQ(world.red().points(), 5);
}

TEST(Keys, AFormationThatCannotMoveSaysWhy) {
  World world{{.red = "Van B2 4; Rear A1 4", .black = "Foe C2 9", .cards = "QH", .dice = "1"}};
  Console console{world.red()};
  EXPECT_THAT(console.press("1f1").words(), HasSubstr("Van is committed: it will advance into C2"));
  EXPECT_THAT(console.press("2w").words(), HasSubstr("That is off the map."));
}

TEST(Keys, DeploymentNeedsNoTypedName) {
  World world{{.red = "Van B2 5 3; Rear B2 2", .rules = "deployment = 'secret'", .start = false}};
  world.red()("place Rear B3; place Van B2");
  Console console{world.red()};
  EXPECT_THAT(console.press("1<Right><Enter>").words(), HasSubstr("Red cannot deploy at C2."));
  console.press("<Left><Up><Enter>g<Right><Enter><Enter><Enter>d");
  EXPECT_EQ(world.red().army(), "Van B1 5; Rear B3 2 3");
  console.press("y");
  EXPECT_THAT(world.black().table().ready(), ElementsAre(wire::RED));
}

TEST(Keys, TheCommandLineCompletesAndRemembers) {
  World world{{.cards = "QH"}};
  Console console{world.red()};
  EXPECT_THAT(console.press(":mo<Tab>v<Tab>c<Tab>").text(), HasSubstr("C1  C2  C3"));
  console.press("2<Enter>:<Up><Back>1<Enter>t<Tab>hello<Enter>");
  EXPECT_EQ(world.red().army(), "Van C1 4");
  EXPECT_THAT(world.black().news(), HasSubstr("Red says: hello"));
}

TEST(Keys, TheLogScrolls) {
  World world{{.cards = "2H"}};
  for (int line = 1; line <= 20; ++line) {
    world.black()(fmt::format("say line {}.", line));
  }
  Console console{world.red()};
  EXPECT_THAT(console.text(), AllOf(HasSubstr("line 20."), Not(HasSubstr("line 12."))));
  EXPECT_THAT(console.press("<PgUp><PgUp>").text(),
              AllOf(HasSubstr("line 12."), Not(HasSubstr("line 20."))));
}

TEST(Keys, AResultIsSentDisputedAndConfirmedOnTheForm) {
  const auto world = one_battle();
  Console red{world->red()};
  Console black{world->black()};
  EXPECT_THAT(red.press("b<Enter>").words(), HasSubstr("Choose the winner first"));
  red.press("<Right><Down>2<Enter>y");
  EXPECT_THAT(black.press("b").words(),
              AllOf(HasSubstr("the result that Red sent"), HasSubstr("2 of 5")));
  black.press("xno<Enter>");
  red.press("<Right><Enter>y");
  EXPECT_THAT(black.words(), HasSubstr("3 of 5"));
  black.press("cy");
  EXPECT_EQ(world->red().army(), "Van C2 3 3; Rear A1 9");
}

TEST(Keys, LeavingTheFormKeepsItAndAUnitCanBeMadeWholeAgain) {
  const auto world = one_battle();
  Console{world->red()}.press("b<Left><Down>1<Esc>");
  Console later{world->red()};
  EXPECT_THAT(later.press("b").words(), AllOf(HasSubstr("◀ Draw ▶"), HasSubstr("1 of 5")));
  later.press("<Down>5<Enter>y");
  EXPECT_THAT(world->black().news(), HasSubstr("Red reports battle 1: a draw, with no losses."));
}

TEST(Keys, TheReplayShowsWhatWasKnownAndAtTheEndWhatWasTrue) {
  World world{{.cards = "2H 2S 3H 4H"}};
  world.red()("move Van C2");
  world.black()("move Foe D1");
  Console console{world.red()};
  EXPECT_THAT(console.press("h").words(), AllOf(HasSubstr("replay of Red's view"),
                                                HasSubstr("Card 1: Red"), Not(HasSubstr("moves"))));
  EXPECT_THAT(console.press("<Right>").words(), HasSubstr("▌Red's Van moves from B2 to C2."));
  EXPECT_THAT(console.press("<Down>a").words(),
              AllOf(HasSubstr("open when the campaign ends"), Not(HasSubstr("Foe"))));
  console.press("<Down>1fd");
  EXPECT_EQ(world.red().army(), "Van C2 4");
  world.black()("resign");
  EXPECT_THAT(
      console.press("<Up>aa<Right>").words(),
      AllOf(HasSubstr("replay of the truth"), HasSubstr("▌Black's Foe moves from E2 to D1.")));
  EXPECT_THAT(console.press("<Esc>").words(), HasSubstr("The end: Red wins"));
}

TEST(Keys, WithTheServerAwayKeysStillWorkAndNothingIsSent) {
  World world{{.cards = "2H"}};
  Console console{world.red()};
  world.red().disconnect();
  EXPECT_THAT(console.press("1f").words(),
              AllOf(HasSubstr("OFFLINE"), HasSubstr("nothing was sent")));
  world.black()("say still there?");
  world.red().connect();
  EXPECT_THAT(console.text(), HasSubstr("▌Black says: still there?"));
}

TEST(UmpireKeys, OneKeySwitchesViewsWhichStayLive) {
  World world{{.cards = "JH"}};
  Console console{world.umpire()};
  EXPECT_THAT(console.press("a").words(),
              AllOf(HasSubstr("Red's view"), HasSubstr("Van"), Not(HasSubstr("Foe"))));
  world.red()("move Van C2");
  EXPECT_THAT(console.words(), HasSubstr("moves from B2 to C2"));
  EXPECT_THAT(console.press("1f").words(), HasSubstr("Give the order \"as red move Van D2\"?"));
  EXPECT_THAT(console.press("ya").words(), AllOf(HasSubstr("Black's view"), Not(HasSubstr("Van"))));
  EXPECT_THAT(console.press("a").words(),
              AllOf(HasSubstr("the truth"), HasSubstr("Van"), HasSubstr("Foe")));
  EXPECT_EQ(world.red().army(), "Van D2 4");
}

TEST(UmpireKeys, AFormStartsFromThePickAndTheCursorAndSurvivesARefusal) {
  World world{{.black = "Foe E2 4; Aid F1 4", .cards = "2H"}};
  Console console{world.umpire()};
  console.press("2<Left>m").click("Move a formation").press("<Enter><Enter><Enter><Enter>");
  EXPECT_THAT(console.words(), HasSubstr("Give a reason"));
  console.press("lost its way<Enter>y");
  EXPECT_EQ(world.black().army(), "Foe E2 4; Aid E1 4");
}

TEST(UmpireKeys, ARewindAndAnAmendmentShowTheirPreviewFirst) {
  const auto world = one_battle();
  Console console{world->umpire()};
  console.press("b<Right><Enter>y");
  EXPECT_THAT(console.press("<Right><Enter>typo<Enter>").words(),
              HasSubstr("Ford (C2): Red -> Black"));
  console.press("y<Esc>m").click("Rewind").press("1<Enter>again<Enter>");
  EXPECT_EQ(world->red().army(), "Van B2 5 3; Rear A1 9");
  EXPECT_THAT(console.press("<End>").words(), HasSubstr("rolls a 4"));
  console.press("y");
  EXPECT_EQ(world->red().card(), 1);
}

TEST(UmpireKeys, ANewCodeStaysOnTheScreen) {
  World world{{.cards = "2H"}};
  Console console{world.umpire()};
  EXPECT_THAT(
      console.press("m").click("Add a seat").press("<Right><Enter>Left Wing<Enter>").words(),
      HasSubstr("The code for Left Wing is"));
  EXPECT_THAT(world.black().news(), HasSubstr("Left Wing (red)"));
}

TEST(Keys, ADisputedResultStaysOnEveryForm) {
  const auto world = one_battle();
  Console{world->red()}.press("b<Right><Down>2<Enter>y");
  Console{world->black()}.press("bxtoo few<Enter>");
  for (Peer* peer : {&world->red(), &world->black(), &world->umpire()}) {
    EXPECT_THAT(Console{*peer}.press("b").words(),
                AllOf(HasSubstr("too few"), HasSubstr("◀ Red ▶"), HasSubstr("2 of 5")));
  }
}

TEST(Keys, ADisputeWithNoReasonAsksAgainAndDiceAskFirst) {
  const auto world = one_battle();
  world->red()("result 1 winner red; result 1 send");
  Console console{world->black()};
  EXPECT_THAT(console.press("bd").words(), HasSubstr("in place of the result that was sent?"));
  console.press("nx<Enter>I had two<Enter>");
  EXPECT_EQ(world->red().view().battles(0).dispute().text(), "I had two");
}

TEST(Keys, AQuestionGoesWhenWhatItAskedAboutHasChanged) {
  const auto world = one_battle();
  Console console{world->black()};
  console.press("b<Left><Enter>");
  world->red()("say well?");
  EXPECT_THAT(console.words(), HasSubstr("Send this result to Red?"));
  world->red()("concede 1");
  EXPECT_THAT(console.words(),
              AllOf(HasSubstr("nothing was sent"), Not(HasSubstr("Send this result"))));
}

TEST(Keys, AStandingOrderIsGivenByAFormAndShownOnTheMap) {
  World world{{.red = "Van A1 4", .black = "Foe F3 4", .cards = "2H 2S"}};
  Console red{world.red()};
  EXPECT_THAT(red.press("1me1<Enter>").words(),
              AllOf(HasSubstr("Van → E1"), HasSubstr("● ● ●"), HasSubstr("z march on")));
  EXPECT_THAT(red.press("z").words(), HasSubstr("Your cards go on your marches."));
  EXPECT_EQ(world.red().army(), "Van B1 4");
}

}  // namespace
}  // namespace vedette::test
