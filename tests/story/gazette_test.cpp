#include "common/rulebook/calendar.h"
#include "tests/support/bots.h"
#include "tests/support/gazettes.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/solo_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

using testing::ContainsRegex;

std::unique_ptr<World> one_victory() {
  auto world = one_battle();
  world->umpire()("result 1 winner red; result 1 sp black Foe U1 1; result 1 send");
  world->black()("move Aid E1; end");
  return world;
}

TEST(Gazette, TellsASideItsOwnStoryInOrderAndThePublicOnlyTheResult) {
  const auto world = one_victory();
  EXPECT_THAT(
      gazette_of(world->red()),
      AllOf(ContainsRegex("Van found 6 SP of the enemy at Ford, and attacked.*Ford fell to Red"),
            Not(HasSubstr("Aid"))));
  EXPECT_THAT(gazette_of(world->umpire()), ContainsRegex("Ford fell.*Aid"));
  EXPECT_THAT(gazette_of(world->red(), "public"),
              AllOf(HasSubstr("Red"), Not(HasSubstr("Van")), Not(HasSubstr("Ford"))));
}

TEST(Gazette, TellsAResultAsAmendedAndLeavesOutAVoidOne) {
  const auto world = one_victory();
  world->umpire()("result 1 winner black; amend 1 misread");
  EXPECT_THAT(gazette_of(world->red()),
              AllOf(StartsWith("# Black wins at Ford"), Not(HasSubstr(" fell "))));
  EXPECT_THAT(gazette_of(world->umpire()), AllOf(HasSubstr("Aid"), Not(HasSubstr(" fell "))));
  world->red()("name-battle 1 Bloody Ford");
  EXPECT_THAT(gazette_of(world->red()), HasSubstr("Bloody Ford"));
  world->umpire()("void 1 never fought");
  EXPECT_THAT(gazette_of(world->red()),
              AllOf(StartsWith("# Contact at Ford"), Not(HasSubstr("Bloody")),
                    Not(HasSubstr(" fell ")), Not(HasSubstr("attack"))));
}

TEST(Gazette, TellsOfNoCaptureOrLossThatAnAmendmentTookBack) {
  const auto world = one_battle("town_news = 'public'; break_percent = 0");
  world->umpire()(
      "result 1 winner red; result 1 sp black Foe U1 0; result 1 sp black Foe U2 0; result 1 send");
  EXPECT_THAT(gazette_of(world->red()), HasSubstr("Nothing was left of Foe"));
  world->umpire()("result 1 sp black Foe U1 3; amend 1 misread");
  EXPECT_THAT(gazette_of(world->red()),
              AllOf(HasSubstr("Ford fell to Red"), Not(HasSubstr("Nothing was left"))));
  world->umpire()("void 1 never fought");
  EXPECT_THAT(gazette_of(world->red(), "public"), Not(HasSubstr("Ford")));
}

TEST(Gazette, LeavesOutWhatWasUndone) {
  const auto world = solo_world({.cards = "2H 3H", .towns = "Ford C2; Mill B1"});
  Peer& solo = world->seat("solo");
  solo("move Van C2; undo; move Van B1");
  EXPECT_THAT(gazette_of(solo), AllOf(HasSubstr("Mill"), Not(HasSubstr("Ford"))));
}

TEST(Gazette, ALongBreakBeginsAnotherNight) {
  World world{{.cards = "2H 3H 4H", .towns = "Ford C2; Mill C1"}};
  world.red()("move Van C2");
  world.pass_time(std::chrono::days{7});
  world.red()("move Van C1");
  EXPECT_THAT(gazette_of(world.red(), "night 1"), AllOf(HasSubstr("Ford"), Not(HasSubstr("Mill"))));
  EXPECT_THAT(gazette_of(world.red(), "night"), AllOf(HasSubstr("night 2"), HasSubstr("Mill")));
  EXPECT_THAT(world.red().refused("gazette x.html night 3").message(), HasSubstr("night"));
}

TEST(Gazette, UsersTextStaysText) {
  const auto world = one_victory();
  world->red()("name-battle 1 <b>Ford; write-up 1 <script>x</script> [a](b) *c*");
  EXPECT_THAT(gazette_of(world->red(), "", "gazette.html"),
              AllOf(HasSubstr("&#60;b&#62;Ford"), Not(HasSubstr("<script>x"))));
  EXPECT_THAT(gazette_of(world->red()), HasSubstr(R"(\<script\>x\</script\> \[a\](b) \*c\*)"));
}

TEST(Gazette, EveryTurnOfABotsCampaignHasAnEditionForEachReaderUnderEachFog) {
  for (const wire::Rules::Fog fog :
       {wire::Rules::FULL, wire::Rules::STRENGTHS, wire::Rules::NO_FOG}) {
    journal::Founding founding = founding_of(source_file("server/scenarios/hundred-days.toml"));
    founding.mutable_scenario()->mutable_setting()->mutable_rules()->set_fog(fog);
    World world{founding, 1};
    play_bots(world, 40);
    for (int turn = 1;
         turn <= current_turn(world.red().state().board.setting(), world.red().table()).number();
         ++turn) {
      for (const char* edition : {"", " public"}) {
        EXPECT_THAT(gazette_of(world.red(), std::to_string(turn) + edition),
                    AllOf(StartsWith("# "), HasSubstr("June 1815")));
      }
    }
  }
}

}  // namespace
}  // namespace vedette::test
