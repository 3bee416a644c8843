// A preview says first what cannot be taken back.
#include <gmock/gmock.h>

#include "tests/support/map_campaigns.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Returns the lines that the preview of that ruling marks as grave.
std::string warnings_of(World& world, const std::string& ruling) {
  Strings lines = world.umpire()("preview " + ruling).text;
  std::erase_if(lines, [](const std::string& line) { return !line.starts_with("! "); });
  return join(lines, "\n");
}

TEST(Previews, WarnThatACorrectionBreaksAnArmyAndEndsTheCampaign) {
  World world{{.red = "Van B2 5 5", .cards = "KH 2S"}};
  EXPECT_EQ(warnings_of(world, "sp red Van U1 4 why"), "");
  const std::string ruling = "remove-unit red Van U1 why";
  EXPECT_THAT(warnings_of(world, ruling),
              AllOf(HasSubstr("Red's army is broken, with 5 of its 10 SP left."),
                    HasSubstr("The campaign will end as soon as this card")));
  world.umpire()(ruling);
  world.red()("end");
  EXPECT_TRUE(world.red().table().has_ending());
}

TEST(Previews, WarnThatAResultOrAnAmendmentEndsTheCampaign) {
  const auto world = one_battle();
  world->umpire()("result 1 winner red; result 1 send; sp black Aid U1 3 why");
  world->umpire()("result 1 sp black Foe U1 0");
  EXPECT_THAT(warnings_of(*world, "amend 1"), HasSubstr("Black's army is broken"));

  const auto last = one_battle("max_battles = 1");
  last->umpire()("result 1 winner red");
  EXPECT_THAT(warnings_of(*last, "result 1 send"), HasSubstr("This ends the campaign."));
}

TEST(Previews, WarnThatAnAmendmentDemotesOrSacksAPlatoon) {
  const auto world = drill_ladder("Alpha Bravo");
  for (const char* winner : {"draw", "Alpha", "Alpha", "Alpha"}) {
    play_game(*world, "Alpha vs Bravo", fmt::format("winner {}", winner));
    world->umpire().attempt("reward Alpha roll");
    world->umpire().attempt("demote Bravo S1");
  }
  world->umpire()("result 1 winner Alpha");
  EXPECT_THAT(warnings_of(*world, "amend 1"),
              AllOf(HasSubstr("Battle 2 becomes defeat 2 in a row for Bravo: its commander is "
                              "demoted"),
                    HasSubstr("Battle 4 becomes defeat 4 in a row for Bravo: its commander is "
                              "sacked")));
  EXPECT_THAT(warnings_of(*world, "void 2"),
              HasSubstr("Battle 3 is no longer defeat 2 in a row for Bravo"));
}

}  // namespace
}  // namespace vedette::test
