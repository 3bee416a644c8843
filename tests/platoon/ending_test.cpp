// Ending a ladder early, and taking it up again.
#include "tests/support/platoon_plots.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::unique_ptr<World> with_an_unconfirmed_result() {
  auto world = drill_ladder("Alpha Bravo Charlie Delta");
  play_game(*world, "Charlie vs Delta", "winner draw");
  world->umpire()("fixture Alpha vs Bravo; fixture Charlie vs Delta");
  world->seat("Alpha")("result 2 winner Alpha; result 2 send");
  return world;
}

TEST(EndingALadder, ItsPreviewNamesTheGamesThatWouldNotCount) {
  const auto world = with_an_unconfirmed_result();
  EXPECT_THAT(
      world->umpire()("preview finish").text,
      AllOf(Contains(AllOf(StartsWith("! "), HasSubstr("Alpha"), HasSubstr("yet to take effect"))),
            Contains(AllOf(StartsWith("! "), HasSubstr("Delta"), HasSubstr("is still open")))));
}

TEST(EndingALadder, ItReopensWithItsResultsStillWaiting) {
  const auto world = with_an_unconfirmed_result();
  EXPECT_EQ(world->umpire().refused("reopen why").code(), Refusal::WRONG_PHASE);
  world->umpire()("finish");
  ASSERT_THAT(world->umpire().table().ending().champions(), ElementsAre("Charlie", "Delta"));
  world->restart();
  world->umpire()("reopen too hasty");
  world->seat("Bravo")("confirm 2");
  world->umpire()("finish");
  EXPECT_THAT(world->umpire().table().ending().champions(), ElementsAre("Alpha"));
}

TEST(EndingALadder, OneThatHasPlayedEveryRoundNeedsMoreRoundsToReopen) {
  const auto world = drill_ladder("Alpha Bravo");
  world->umpire()("rule rounds 1");
  play_game(*world, "Alpha vs Bravo", "winner draw");
  EXPECT_THAT(world->umpire().refused("reopen why").message(), HasSubstr("rounds"));
}

}  // namespace
}  // namespace vedette::test
