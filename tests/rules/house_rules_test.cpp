// The tables for cards, jokers and scouts, and changes to any house rule in play.
#include <utility>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

TEST(HouseRules, SetThePointsOfCardsAndTheJokerAndScoutingTables) {
  World world{{.black = "Foe C2 4 1",
               .cards = "5H AH KH black-joker 2S 2H",
               .dice = "1 6",
               .rules = "card_points = { 2-10 = 3, a = 0, K = 'each' }; joker = { 6 = 'freeze 2' "
                        "}; reconnaissance = { 1-2 = 'Units' }"}};
  EXPECT_EQ(world.red().points(), 3);
  world.red()("move Van C2");
  EXPECT_EQ(world.red().sightings(), "C2 2 units @1");
  EXPECT_EQ(world.red().table().allowance().kind(), wire::Allowance::EACH_FORMATION);
  world.red()("end");
  EXPECT_EQ(world.red().card(), 6);
  EXPECT_THAT(join(world.black()("rules").text, " "),
              AllOf(HasSubstr("A: no move. 2-10: 3 points."), HasSubstr("6: freeze 2."),
                    HasSubstr("1-3: count the units.")));
}

TEST(HouseRules, ABadTableIsRefusedWithItsCause) {
  for (const auto& [rules, cause] : {std::pair{"card_points = { Z = 1 }", "has no row \"Z\""},
                                     {"card_points = { K = 'freeze 2' }", "A card gives 0 to 20"},
                                     {"card_points = { A-K = 0 }", "must give a move"},
                                     {"joker = { 1-3 = 1, 3 = 2 }", "overlaps"},
                                     {"reconnaissance = { 7 = 'sp' }", "has no row"},
                                     {"reconnaissance = { 1 = 4 }", "A scout's roll gives"},
                                     {"joker = 3", "must be a table"}}) {
    EXPECT_THAT(failure_of([text = scenario_text({.rules = rules})] { founding_of(text); }),
                HasSubstr(cause));
  }
}

TEST(HouseRules, AChangeInPlayIsAnnouncedKeptAndRewound) {
  World world{{.cards = "2H 3H 4H"}};
  Peer& spectator = world.add_seat("spectator", "Gallery");
  world.umpire()("rule card_points.2-10 4 too slow; rule corners false; rule joker.1 freeze 9");
  EXPECT_THAT(spectator.news(), HasSubstr("card_points.2-10 is now 4. Umpire's reason: too slow"));
  EXPECT_EQ(world.red().points(), 1);
  world.red()("end");
  world.restart();
  EXPECT_EQ(world.red().points(), 4);
  EXPECT_EQ(world.red().steps(), "move Van B1, move Van A2, move Van C2, move Van B3");
  world.umpire()("rewind 1 as you were");
  EXPECT_TRUE(world.red().state().board.rules().corners());
  world.red()("move Van C1");
  EXPECT_EQ(world.red().points(), 1);
}

TEST(HouseRules, AChangeThatThePositionWouldBreakIsRefused) {
  World world{{.red = "Van B2 4; Rear B2 4", .black = "Foe C1 4", .cards = "JH", .dice = "4"}};
  world.red()("move Van C1");
  for (const char* change :
       {"stack_limit 1", "corners false", "deployment secret", "jokers 3", "max_packs 2",
        "max_packs lots", "rounds 4", "joker.9 1", "card_points.A-K 0"}) {
    world.umpire().refused(fmt::format("rule {}", change));
  }
  EXPECT_EQ(world.red().refused("rule max_packs 9").code(), Refusal::NOT_ALLOWED);
}

}  // namespace

}  // namespace vedette::test
