// Campaign rule 21: dispatches, and writing orders at the full screen.

#include <gmock/gmock.h>

#include "tests/support/console.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

std::string dispatch_of(Peer& peer) {
  return join(peer("dispatch").text, "\n");
}

ScenarioSpec two_columns() {
  return {.red = "Van A2 4; Rear A1 3; Depot A3 1",
          .black = "Foe C2 9",
          .cards = "QH 2H 2S 3H 4H 5H",
          .dice = "4",
          .rules = "pace = 'orders'; cards_per_run = 3"};
}

TEST(Dispatches, SayWhatNeedsDecidingWhatWasMetAndWhereEachWent) {
  World world{two_columns()};
  EXPECT_EQ(dispatch_of(world.red()), "No card has been played on your orders yet.");
  world.red()("march Van C2; march Rear B1");
  world.umpire()("run");
  EXPECT_EQ(dispatch_of(world.red()), R"(Dispatch: cards 1 to 3
To decide:
  Van will not attack 9 SP at C2 with 7 SP, unless it is bold or has help.
  Rear has no further orders.
What happened:
  As far as you know, the score is Red 3, Black 3.
  Card 1: Van scouts C2, rolls a 4 and finds 9 SP.
Where they went:
  Van went from Westbury (A2) to B2, in 1 step. It is still bound for C2.
  Rear went from A1 to B1, in 1 step.
  Depot stayed, with no march.
  1 point went unused.)");
  EXPECT_EQ(join(world.umpire()("as red dispatch").text, "\n"), dispatch_of(world.red()));
  EXPECT_EQ(world.red()("dispatch").data["dispatch"]["met"][1]["area"], "C2");
  EXPECT_THAT(dispatch_of(world.black()), HasSubstr("Enemy scouts have seen Black at C2"));
}

TEST(Dispatches, CoverEveryRunSinceTheSideWasLastThere) {
  World world{two_columns()};
  world.umpire()("run");
  world.black()("hold Foe");
  world.umpire()("run");
  EXPECT_THAT(dispatch_of(world.red()), StartsWith("Dispatch: cards 1 to 6"));
  EXPECT_THAT(dispatch_of(world.black()), StartsWith("Dispatch: cards 4 to 6"));
  world.umpire()("rewind 2 why");
  EXPECT_THAT(dispatch_of(world.black()), StartsWith("Dispatch: cards 1 to 2"));
}

TEST(Dispatches, TellOfABattleFoughtBetweenRunsAndWarnOfARunThatItWouldCutShort) {
  World world{{.red = "Van B2 9",
               .black = "Foe C2 4",
               .cards = "2H 3H 4H 5H 6H 7H",
               .dice = "4",
               .rules = "pace = 'orders'; battles = 'table'; cards_per_run = 2; battles_per_halt = "
                        "2; halt_after_cards = 1"}};
  world.red()("march Van C2");
  world.umpire()("run");
  EXPECT_THAT(dispatch_of(world.black()), HasSubstr("the next run will stop for it after 1 card."));
  world.black()("concede 1");
  EXPECT_THAT(dispatch_of(world.black()), HasSubstr("Foe went from C2"));
  world.black()("seal");
  world.umpire()("run");
  EXPECT_THAT(dispatch_of(world.black()),
              AllOf(HasSubstr("cards 3 to 4"), HasSubstr("Red wins"), HasSubstr("retreats")));
  world.black()("seal");
  world.umpire()("run");
  EXPECT_THAT(dispatch_of(world.black()), Not(HasSubstr("Red wins")));
}

TEST(WritingOrders, TakesACountersTagOrAnyWordThatOnlyOneFormationHas) {
  World world{two_columns()};
  world.red()(
      R"(rename Van "Army of the Rhine"; rename Rear "Army of Italy"; hold rhine; stance r2 bold)");
  EXPECT_THAT(world.red().news(),
              AllOf(HasSubstr("Rhine is to hold"), HasSubstr("Italy is to be bold")));
  EXPECT_EQ(world.red().refused("hold of").code(), Refusal::UNKNOWN_NAME);
}

TEST(Dispatches, CoverATimeAway) {
  World world{{.red = "Van A1 4", .black = "Foe F3 4", .cards = "JH 2S 3H 3S"}};
  world.red()("march Van F1; away");
  const std::size_t seen = world.red().state().log.size();
  world.black()("end");
  EXPECT_THAT(Console(world.red(), {80, 24}, seen).words(),
              HasSubstr("Van went from A1 to D1, in 3 steps."));
}

TEST(WritingOrders, TakesAFewKeysAndEndsInTheDispatchAndItsReplay) {
  World world{two_columns()};
  Console red{world.red()};
  red.press("1<Right><Enter><Down>>z");
  EXPECT_THAT(join(world.red()("forces").text, ""), HasSubstr("marching to B3 by B2, bold"));
  world.black()("seal");
  EXPECT_THAT(
      red.press("d").words(),
      HasSubstr(
          "1 of your 3 formations will march. Black has sealed, so the run is played at once."));
  EXPECT_THAT(red.press("y").words(), HasSubstr("Dispatch: cards 1 to 3"));
  EXPECT_THAT(red.press("h").words(), HasSubstr("Replay: card 0"));
  EXPECT_THAT(red.press("<Esc>dy").words(), HasSubstr("Waiting for Black to seal."));
  EXPECT_THAT(red.press("d").words(), HasSubstr("Write your orders"));
  EXPECT_THAT(red.press("y").words(), HasSubstr("Where they went"));
}

}  // namespace
}  // namespace vedette::test
