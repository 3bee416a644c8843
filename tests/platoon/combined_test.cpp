// Platoons as formations on the map.
#include <memory>
#include <string>

#include <gmock/gmock.h>

#include "common/battle/lineups.h"
#include "common/reports/log_queries.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Alpha has attacked Foe at C2 on card 2, and the cards have stopped.
std::unique_ptr<World> platoons_meet(const std::string& dice = "",
                                     const std::string& rules = "battles_per_halt = 1") {
  auto world = drill_combined({.red = "Alpha B2; Able A1",
                               .black = "Foe C2; Fox F1",
                               .cards = "2H 3H JH 4H 5H",
                               .dice = "4 " + dice,
                               .rules = rules});
  world->seat("Able")("move Alpha C2; attack Alpha C2");
  return world;
}

int strength_of(const Peer& peer, const std::string& formation) {
  return sp_of(find_formation(peer.view().army(), formation)->units());
}

TEST(Combined, StrengthFollowsTheRosterAndEachPlayerChoosesForTheirOwn) {
  const auto world = platoons_meet();
  EXPECT_EQ(world->red().sightings(), "C2 20 SP @1");
  EXPECT_TRUE(client::is_wanted(world->seat("Alpha").state()));
  EXPECT_FALSE(client::is_wanted(world->seat("Able").state()));
  world->seat("Alpha")("result 1 winner Alpha; result 1 captured Alpha Foe AC1; result 1 send");
  world->seat("Foe")("confirm 1");
  EXPECT_EQ(strength_of(world->red(), "Alpha"), 23);
  EXPECT_EQ(strength_of(world->black(), "Foe"), 17);
  EXPECT_THAT(world->red().army(), StartsWith("Alpha C2"));
  EXPECT_EQ(world->seat("Able").refused("reward Alpha commander").code(), Refusal::NOT_ALLOWED);
  EXPECT_EQ(world->seat("Foe").refused("roster Alpha").code(), Refusal::NOT_ALLOWED);
  EXPECT_EQ(roster_summary(world->seat("Foe"), "Alpha"), "hidden");
  world->seat("Alpha")("reward Alpha section S2");
  EXPECT_EQ(strength_of(world->seat("Able"), "Alpha"), 24);
  world->umpire()("finish");
  EXPECT_THAT(join(world->seat("Foe")("roster Alpha").text, " "), HasSubstr("from Foe"));
}

TEST(Combined, TheServerKeepsEnemyChoicesFromAnyClient) {
  const auto world = platoons_meet();
  report_game(*world, 1, "winner Alpha");
  for (const char* seat : {"black", "Foe", "Able"}) {
    EXPECT_EQ(world->seat(seat)
                  .send(world->seat("Alpha").request_for("reward Alpha commander"))
                  ->refusal()
                  .code(),
              Refusal::NOT_ALLOWED);
  }
}

TEST(Combined, TheMusterIsRolledWhenTheCardEndsAndAJoinedAttackIsATeamGame) {
  const auto world = drill_combined(
      {.red = "Alpha B2; Able B1", .black = "Foe C2", .cards = "2H QH 2S", .dice = "4 3 6 3"});
  world->red()("move Alpha C2; attack Alpha C2");
  EXPECT_EQ(world->scripted_dice_used(), 1);
  world->red()("attack Able C2");
  EXPECT_EQ(world->scripted_dice_used(), 4);
  EXPECT_NE(find_fielded(world->black().view().battles(0), "Able", "T4"), nullptr);
}

TEST(Combined, ARewoundGameKeepsItsMuster) {
  const auto world = platoons_meet("6 3");
  world->umpire()("rewind 2 misclick");
  EXPECT_EQ(roster_summary(world->red(), "Alpha"), "Reg Vet/Reg/Irr");
  world->red()("attack Alpha C2");
  EXPECT_EQ(roster_summary(world->red(), "Alpha"), "Reg Vet/Reg/Irr; extra T4");
  EXPECT_EQ(world->scripted_dice_used(), 3);
  EXPECT_EQ(history_of(world->red().state().log, "Alpha").size(), 2U);
}

TEST(Combined, ImposedDiceMoveTheMapOnlyAndChosenDiceAreAGame) {
  const std::string rout = "3 3" + repeat(" 6", 6) + repeat(" 1", 14) + " 1";
  const auto imposed = platoons_meet(rout);
  imposed->umpire()("dice 1");
  EXPECT_THAT(imposed->red().army(), StartsWith("Alpha C2"));
  EXPECT_EQ(roster_summary(imposed->black(), "Foe"), "Reg Vet/Reg/Irr");
  EXPECT_EQ(imposed->red().view().standings(0).played(), 0);
  imposed->red().refused("reward Alpha commander");

  const auto chosen = platoons_meet(rout);
  chosen->red()("dice 1");
  chosen->black()("dice 1");
  EXPECT_EQ(client::standing_result(chosen->red().state(), 1).losses_size(),
            3);  // 6 hits, and 1 SP in the pursuit.
  EXPECT_THAT(roster_summary(chosen->black(), "Foe"), HasSubstr("streak 1"));
  chosen->red()("reward Alpha commander");
}

TEST(Combined, AnOffMapFixtureProlongsTheHaltAndMovesNothing) {
  const auto world = platoons_meet();
  Peer& umpire = world->umpire();
  EXPECT_EQ(umpire.refused("fixture Alpha vs Fox").code(), Refusal::ALREADY_PLAYING);
  umpire("fixture Fox vs Able");
  EXPECT_EQ(world->red().view().battles(1).attackers(0).area(), wire::NO_AREA);
  report_game(*world, 1, "winner draw");
  EXPECT_EQ(umpire.table().phase(), wire::Table::BATTLES);
  report_game(*world, 2, "winner Fox");
  EXPECT_EQ(umpire.card(), 3);
  EXPECT_EQ(umpire.table().battles_fought(), 1);
  EXPECT_THAT(world->red().army(), HasSubstr("Able A1"));
  EXPECT_EQ(world->red().view().standings(0).platoon(), "Fox");
  EXPECT_EQ(umpire.refused("fixture Fox vs Able").code(), Refusal::WRONG_PHASE);
}

TEST(Combined, ABeatenPlatoonWithNowhereToGoReFormsAndNoArmyBreaks) {
  const auto trapped = drill_combined({.red = "Alpha B1; Able A2",
                                       .black = "Foe A1",
                                       .cards = "2H 3H 4H",
                                       .dice = "4",
                                       .rules = "corners = false; battles_per_halt = 1"});
  trapped->red()("move Alpha A1; attack Alpha A1");
  report_game(*trapped, 1, "winner Alpha; lost Foe S2; lost Foe S3; lost Foe AC1; lost Foe G1");
  EXPECT_THAT(trapped->black().army(), StartsWith("Foe F2"));
  EXPECT_THAT(trapped->red().news(), Not(HasSubstr("F2")));
  EXPECT_FALSE(trapped->red().table().has_ending());
}

TEST(Combined, AutomaticDiceWaitForAChoiceThatIsOwed) {
  const auto world =
      drill_combined({.red = "Alpha B2",
                      .black = "Foe C2",
                      .cards = "2H 3H 4H 5H 6H",
                      .dice = "4 3 3" + repeat(" 1", 10) + " 6" + repeat(" 1", 9) + " 1",
                      .rules = "battles = 'auto'"});
  world->red()("move Alpha C2; attack Alpha C2; move Alpha C2; attack Alpha C2");
  EXPECT_EQ(world->red().table().phase(), wire::Table::BATTLES);
  world->seat("Foe")("reward Foe commander");
  EXPECT_EQ(world->red().table().battles_fought(), 2);
}

}  // namespace

}  // namespace vedette::test
