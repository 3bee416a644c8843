// Pairing, challenges, membership, standings and the end of a season.
#include <algorithm>
#include <set>
#include <string>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/battle/lineups.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string order_of(const Peer& peer) {
  return join(texts_of(peer.view().standings(),
                       [](const wire::Standing& row) {
                         return fmt::format("{} {} {}", row.place(), row.platoon(), row.points());
                       }),
              ", ");
}

/// Draws every game of the round, and returns their pairs.
Strings draw_round(World& world, const std::string& command = "round") {
  world.umpire()(command);
  Strings pairs;
  for (const wire::Battle& battle : Battles{world.umpire().view().battles()}) {
    Strings both = platoons_of(battle);
    std::ranges::sort(both);
    pairs.push_back(join(both, "-"));
    report_game(world, battle.number(), "winner draw");
  }
  return pairs;
}

TEST(Rounds, MakeARoundRobinWithOneByeEach) {
  for (const char* names : {"A B C D E F G H", "A B C D E F G"}) {
    const auto world = drill_ladder(names);
    const auto players = static_cast<std::size_t>(world->umpire().view().standings_size());
    std::set<std::string> met;
    for (int round = 1; round <= 7; ++round) {
      for (const std::string& pair : draw_round(*world)) {
        EXPECT_TRUE(met.insert(pair).second) << pair;
      }
    }
    EXPECT_EQ(met.size(), players * (players - 1) / 2);
    for (const wire::Standing& row : world->umpire().view().standings()) {
      EXPECT_EQ(row.byes(), players % 2);
    }
  }
}

TEST(Rounds, AvoidRematchesAfterOtherGamesAndLeaveOutTheAbsentAndTheBusy) {
  const auto world = drill_ladder("A B C D E F");
  for (const char* fixture : {"A vs B", "A vs C", "B vs D"}) {
    play_game(*world, fixture, "winner draw");
  }
  EXPECT_THAT(draw_round(*world, "round without E, F"), ElementsAre("A-D", "B-C"));
  world->umpire()("fixture A,B vs C; round");
  EXPECT_EQ(world->umpire().view().battles_size(), 2);
  EXPECT_EQ(world->umpire().refused("round").code(), Refusal::NOTHING_TO_DO);
}

TEST(Ladder, StartsWhenAllAreReadyAndDrawsUpInOrder) {
  World world{founding_of(source_file("tests/fixtures/ladder.toml"), "dice = [6, 5, 3, 6]"), 1};
  world.seat("Bravo")("ready");
  EXPECT_EQ(world.seat("Bravo").refused("challenge Alpha").code(), Refusal::WRONG_PHASE);
  world.seat("Alpha")("ready");
  EXPECT_EQ(roster_summary(world.seat("Bravo"), "Alpha"), "Reg Vet/Reg/Irr; extra T4 Medic");
  EXPECT_EQ(roster_summary(world.seat("Bravo"), "Bravo"), "Reg Vet/Reg/Irr/Raw");
}

TEST(Challenges, AreAcceptedDeclinedWithdrawnOrLapse) {
  const auto world = drill_ladder("Alpha Bravo Charlie");
  Peer& alpha = world->seat("Alpha");
  Peer& bravo = world->seat("Bravo");
  alpha.refused("challenge Alpha");
  bravo.refused("accept Alpha");
  alpha("challenge Bravo");
  EXPECT_TRUE(client::is_wanted(bravo.state()));
  world->seat("Charlie").refused("accept Alpha");
  bravo("decline");
  alpha("challenge Bravo; withdraw");
  bravo.refused("accept Alpha");
  world->seat("Charlie")("challenge Bravo");
  alpha("challenge Bravo");
  bravo("accept Alpha");
  EXPECT_THAT(platoons_of(alpha.view().battles(0)), ElementsAre("Alpha", "Bravo"));
  EXPECT_THAT(alpha.table().league().challenges(), IsEmpty());
  EXPECT_EQ(world->seat("Charlie").refused("challenge Alpha").code(), Refusal::ALREADY_PLAYING);
}

TEST(Membership, APlayerJoinsAndAnotherRetiresInMidSeason) {
  const auto world = drill_ladder("Alpha Bravo", "3 3 6 5");
  draw_round(*world);
  Peer& umpire = world->umpire();
  for (const char* name : {"alpha", "red", "umpire"}) {
    EXPECT_EQ(umpire.refused(fmt::format("add-platoon {} Drill", name)).code(),
              Refusal::NAME_TAKEN);
  }
  Peer& newcomer =
      world->take_seat(umpire.send(umpire.request_for("add-platoon \"Café Guard\" Drill"))->code());
  EXPECT_EQ(roster_summary(newcomer, "Café Guard"), "Reg Vet/Reg/Irr; extra T4 Medic");
  newcomer.refused("retire Bravo");
  world->seat("Bravo")("retire");
  EXPECT_THAT(umpire.refused("fixture Alpha vs Bravo").message(), HasSubstr("retired"));
  EXPECT_THAT(draw_round(*world), ElementsAre("Alpha-Café Guard"));
  umpire("return Bravo; fixture cafe guard vs Bravo");
  EXPECT_EQ(newcomer.refused("retire").code(), Refusal::ALREADY_PLAYING);
}

TEST(Standings, BreakTiesByHeadToHeadAndThenBySackings) {
  const auto world = drill_ladder("A B C D");
  play_game(*world, "B vs A", "winner B");
  play_game(*world, "A vs C", "winner A");
  EXPECT_EQ(order_of(world->umpire()), "1 B 3, 2 A 3, 3 C 0, 3 D 0");
  world->umpire()("correct C defeats 3 test; reward B commander");
  play_game(*world, "B vs C", "winner B");
  EXPECT_EQ(order_of(world->umpire()), "1 B 6, 2 A 3, 3 D 0, 4 C 0");
}

TEST(Ladder, EndsAfterItsRoundsAndAnAmendmentChangesTheChampion) {
  const auto world = drill_ladder("Alpha Bravo");
  for (int round = 1; round <= 8; ++round) {
    EXPECT_FALSE(world->umpire().table().has_ending());
    play_game(*world, "Alpha vs Bravo", "winner draw");
  }
  EXPECT_THAT(world->umpire().table().ending().champions(), ElementsAre("Alpha", "Bravo"));
  world->umpire()("result 8 winner Bravo; result 8 lost Alpha S1; amend 8 recount");
  EXPECT_THAT(world->seat("Alpha").table().ending().champions(), ElementsAre("Bravo"));
  EXPECT_THAT(world->server_log(), IsEmpty());
}

TEST(Ladder, HasNoMapAndAMapHasNoPlatoons) {
  const auto world = drill_ladder("Alpha Bravo");
  EXPECT_THAT(world->seat("Alpha").refused("move Alpha A1").message(), HasSubstr("no map"));
  world->umpire().refused("seat add red Ann");
  world->umpire().refused("rewind 1 why");
  world->add_seat("spectator", "Gallery").refused("reward Alpha commander");
  World map{ScenarioSpec{}};
  EXPECT_THAT(map.red().refused("roster").message(), HasSubstr("no platoons"));
  EXPECT_THAT(map.umpire().refused("fixture Van vs Foe").message(), HasSubstr("no platoons"));
}

TEST(Ladder, TurnsAwayAClientThatKnowsNoPlatoons) {
  const auto world = drill_ladder("Alpha Bravo");
  world->seat("Alpha").connect_knowing({});
  EXPECT_EQ(world->seat("Alpha").farewell().cause(), wire::Farewell::PROTOCOL_MISMATCH);
}

TEST(Ladder, WaitsForAPostponedGameOfItsLastRound) {
  const auto world = drill_ladder("Alpha Bravo");
  world->umpire()("rule rounds 1; round; void 1 postponed");
  EXPECT_FALSE(world->umpire().table().has_ending());
  EXPECT_THAT(world->umpire().refused("round").message(), HasSubstr("postponed"));
  world->umpire().refused("finish red");
  play_game(*world, "Alpha vs Bravo", "winner draw");
  EXPECT_TRUE(world->umpire().table().has_ending());
}

}  // namespace

}  // namespace vedette::test
