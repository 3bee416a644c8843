// What a league says before a platoon or the ladder is ended, and taking a ladder up again.
#include "client/seat/commands/interpreter.h"
#include "tests/support/platoon_campaigns.h"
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

TEST(AFourthDefeat, IsAnnouncedByConcedeAndConfirm) {
  const auto world = drill_ladder("Alpha Bravo");
  for (int game = 0; game < 3; ++game) {
    play_game(*world, "Alpha vs Bravo", "winner Alpha");
    world->umpire()("reward Alpha roll");
    world->umpire().attempt("demote Bravo S1");
  }
  world->umpire()("fixture Alpha vs Bravo");
  const auto details_of = [&](const std::string& seat, const std::string& line) {
    return plain_lines(client::plan_line(world->seat(seat).state(), line).details);
  };
  const auto warning =
      AllOf(StartsWith("! Losing makes 4 defeats in a row for Bravo"), HasSubstr("sacked"));
  EXPECT_THAT(details_of("Bravo", "concede 4"), Contains(warning));
  EXPECT_THAT(details_of("Bravo", "dice 4"), Contains(warning));
  EXPECT_THAT(details_of("Alpha", "concede 4"), IsEmpty());
  world->seat("Alpha")("result 4 winner Alpha; result 4 send");
  EXPECT_THAT(details_of("Bravo", "confirm 4"), Contains(warning));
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
