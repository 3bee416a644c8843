// The bot pays its way, recruits and lays sieges.
#include "tests/support/bots.h"
#include "tests/support/realm_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(BotAndRealm, RecruitsOnlyWhatItsTownsCanPayFor) {
  World world{{.red = "Van A2 4",
               .black = "Foe F2 4",
               .rules = "max_packs = 1",
               .towns = "Mint A1 red yields={Gold=9}",
               .rows = "..~... ...... ..~...",
               .more = with_gold("start = 9;upkeep = { cost = 1, per_sp = 2 };[[recruits]];name = "
                                 "'Bows';type = 'infantry';sp = 2;cost = { Gold = 3 }")}};
  play_bots(world, 4);
  EXPECT_THAT(world.red().news(), AllOf(HasSubstr("Bows, raised at"), Not(HasSubstr("unpaid"))));
  EXPECT_THAT(world.black().news(), Not(HasSubstr("Bows, raised at")));
}

TEST(BotAndRealm, StarvesOutATownThatItCannotStorm) {
  World world{{.red = "Van B2 3",
               .black = "Foe F3 9 garrison=true; Scout F2 9",
               .cards = kRedCards,
               .dice = "4",
               .towns = "Fort C2 black walls=3 garrison=5",
               .more = "[calendar];cards_per_turn = 1"}};
  play_bots(world, 5);
  EXPECT_EQ(world.umpire().owner("C2"), "red");
  EXPECT_EQ(world.umpire().table().battles_fought(), 0);
}

}  // namespace
}  // namespace vedette::test
