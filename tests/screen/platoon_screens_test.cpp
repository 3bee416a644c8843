// A ladder night and a platoon's choices, by keys and clicks.
#include <array>
#include <string>

#include <gmock/gmock.h>

#include "common/battle/lineups.h"
#include "tests/support/console.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/random_play.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(PlatoonScreens, ALadderNightFromPairingToReward) {
  const auto world = drill_ladder("Alpha Bravo Charlie");
  Console umpire{world->umpire()};
  Console bravo{world->seat("Bravo")};
  Console charlie{world->seat("Charlie")};
  EXPECT_THAT(umpire.press("m<Down><Enter><Enter>").words(),
              AllOf(HasSubstr("Alpha has the bye"), HasSubstr("Bravo against Charlie")));
  umpire.press("y");

  bravo.press("b<Right>").click("T1").click("T2").click("G1").press(repeat("<Down>", 5) + "  ");
  EXPECT_EQ(bravo.text(), golden("ladder-result", bravo.text()));
  bravo.press("<Enter>y");
  charlie.press("bcy<Esc>");
  EXPECT_THAT(bravo.press("<Esc>").words(), HasSubstr("Bravo has a reward to pick. Press r."));
  EXPECT_THAT(bravo.press("r").words(), Not(HasSubstr("Upgrade S1")));
  bravo.press("<Down><Enter>");
  bravo.press("<Enter><Enter><Right><Enter>");
  EXPECT_EQ(bravo.text(), golden("ladder", bravo.text()));
  EXPECT_EQ(roster_summary(world->umpire(), "Bravo"),
            "Reg Vet/Vet/Irr; out T1 T2 G1; extra AC1 (Charlie); late 1");

  charlie.click("Alpha").press("c");
  Console{world->seat("Alpha")}.press("r<Enter>");
  EXPECT_THAT(platoons_of(world->umpire().view().battles(0)), ElementsAre("Charlie", "Alpha"));
}

TEST(PlatoonScreens, TheUmpireMakesATeamGameAndCorrectsARosterByForms) {
  const auto world = drill_ladder("Alpha Bravo Charlie");
  Console umpire{world->umpire()};
  umpire.press("m").click("Make a team game").press("alpha, bravo<Enter>charlie<Enter>");
  EXPECT_THAT(umpire.words(), HasSubstr("Alpha+Bravo v Charlie"));
  umpire.press("<Down><Enter>")
      .click("Change a class")
      .press("<Enter><Left><Enter>won at cards<Enter>y");
  EXPECT_EQ(roster_summary(world->umpire(), "Bravo"), "Vet Vet/Reg/Irr");
}

TEST(PlatoonScreens, OnTheMapTheEnemysRosterStaysShut) {
  const auto world = drill_combined({.red = "Alpha B2",
                                     .black = "Foe C2",
                                     .cards = "2H 3H 2S",
                                     .dice = "4",
                                     .rules = "battles_per_halt = 1"});
  Console alpha{world->seat("Alpha")};
  alpha.press("1f1fy");
  report_game(*world, 1, "winner Alpha");
  EXPECT_THAT(alpha.words(), HasSubstr("Press o."));
  EXPECT_THAT(alpha.press("o<Enter><Down>").words(), HasSubstr("only its own side"));
  EXPECT_EQ(roster_summary(world->red(), "Alpha"), "Vet Vet/Reg/Irr");
  EXPECT_THAT(alpha.press("o").words(), HasSubstr("Map"));
}

TEST(PlatoonScreens, RandomKeysAndClicksBreakNothing) {
  const Strings keys = split(
      "1 f d y y y n b c r o u h s m g x a <Enter> <Enter> <Enter> <Esc> <Esc> <Tab> <Up> <Down> "
      "<Down> <Left> <Right> <Right>",
      ' ');
  for (const bool on_map : {false, true}) {
    const auto world =
        on_map
            ? drill_combined(
                  {.red = "Alpha B2; Able B1", .black = "Bravo C2", .cards = "2H JH", .dice = "4"})
            : drill_ladder("Alpha Bravo Able");
    world->umpire()(on_map ? "as red move Alpha C2; as red attack Alpha C2"
                           : "fixture Alpha,Able vs Bravo");
    RandomPlayer random{7};
    std::array consoles{Console{world->seat("Alpha")}, Console{world->seat("Bravo"), {50, 16}},
                        Console{world->umpire()}, Console{world->add_seat("spectator", "Gallery")}};
    for (int turn = 0; turn < 1500; ++turn) {
      Console& console = consoles.at(static_cast<std::size_t>(random.below(4)));
      console.press(keys.at(static_cast<std::size_t>(random.below(static_cast<int>(keys.size())))));
      if (const int x = random.below(80); random.one_in(5)) {
        console.controller().click({x, random.below(15)});
      }
      if (random.one_in(50)) {
        for (const std::string& ruling : split(random.platoon_ruling(world->umpire()), ';')) {
          world->umpire().attempt(ruling);
        }
      }
    }
    EXPECT_THAT(world->server_log(), IsEmpty());
  }
}

}  // namespace

}  // namespace vedette::test
