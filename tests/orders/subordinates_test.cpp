// Campaign rule 19: what formations make of their standing orders.

#include <gmock/gmock.h>

#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

constexpr const char* kCorridor = "~~~~~~ ...... ~~~~~~";

/// Plays one run of those cards, in which Black does nothing.
std::unique_ptr<World> run_on(ScenarioSpec spec, const std::string& orders) {
  spec.rules =
      fmt::format("pace = 'orders'; battles = 'table'; cards_per_run = {}{}{}",
                  split(spec.cards, ' ').size(), spec.rules.empty() ? "" : "; ", spec.rules);
  auto world = std::make_unique<World>(spec);
  world->red()(orders + "; seal");
  world->black()("seal");
  return world;
}

std::string attackers_in(World& world) {
  const Battles& battles = world.red().view().battles();
  return battles.empty() ? ""
                         : join(texts_of(battles[0].attackers(), &wire::Troops::formation), " ");
}

TEST(Subordinates, MarchByTheirWaypointsEvenThroughWhereTheyEnd) {
  const auto world =
      run_on({.red = "Van A1 4", .black = "Foe F3 4", .cards = "KH"}, "march Van C1 C3 B1");
  EXPECT_THAT(world->red().news(), HasSubstr("to B1, 6 steps away: B1 C1 C2 C3 B2 B1."));
  EXPECT_EQ(world->red().army(), "Van B2 4");
  EXPECT_EQ(world->red().view().army().formations(0).destination(), parse_area("B1"));
}

TEST(Subordinates, TakeTurnsAtThePointsUnlessOneIsFirst) {
  const ScenarioSpec spec{.red = "Van A1 4; Rear A3 4", .black = "Foe F2 4", .cards = "QH 2H"};
  const std::string marches = "march Van F1; march Rear D3";
  EXPECT_EQ(run_on(spec, marches)->red().army(), "Van C1 4; Rear C3 4");
  EXPECT_EQ(run_on(spec, marches + "; first Rear")->red().army(), "Van B1 4; Rear D3 4");
  EXPECT_EQ(run_on(spec, marches + "; first Rear; first Van")->red().army(), "Van E1 4; Rear A3 4");
  EXPECT_EQ(run_on(spec, marches + "; first Rear; first Rear off")->red().army(),
            "Van C1 4; Rear C3 4");
}

TEST(Subordinates, ACautiousOneGoesRoundOrElseWaits) {
  const std::string orders = "march Van E2; stance Van cautious";
  EXPECT_EQ(run_on({.red = "Van B2 9", .black = "Foe C2 1", .cards = "2H KH", .dice = "4"}, orders)
                ->red()
                .army(),
            "Van E2 9");
  const auto world = run_on(
      {.red = "Van B2 9", .black = "Foe C2 1", .cards = "2H KH", .dice = "4", .rows = kCorridor},
      orders);
  EXPECT_EQ(world->red().army(), "Van B2 9 watching C2");
  EXPECT_EQ(world->scripted_dice_used(), 1);
}

TEST(Subordinates, ASteadyOneAttacksNoMoreThanItsOwnStrength) {
  EXPECT_EQ(
      attackers_in(*run_on({.red = "Van B2 5", .black = "Foe C2 5", .cards = "2H 3H", .dice = "4"},
                           "march Van E2")),
      "Van");
  EXPECT_EQ(run_on({.red = "Van B2 5", .black = "Foe C2 6", .cards = "2H KH", .dice = "4"},
                   "march Van E2")
                ->red()
                .army(),
            "Van E2 5");
}

TEST(Subordinates, ASteadyOneScoutsUntilItKnowsTheStrength) {
  const auto world =
      run_on({.red = "Van B2 5", .black = "Foe C2 1", .cards = "2H 3H 4H 5H", .dice = "3 2 6"},
             "march Van E2");
  EXPECT_EQ(world->scripted_dice_used(), 3);
  EXPECT_EQ(world->red().view().battles(0).card(), 4);
}

TEST(Subordinates, ASteadyOneCountsOnNeighboursOnlyWhenTheCardPaysForThem) {
  const auto world = run_on({.red = "Van B2 5; Rear B1 4; Shy B3 9",
                             .black = "Foe C2 8",
                             .cards = "2H 3H QH",
                             .dice = "4"},
                            "march Van C2; stance Shy cautious");
  EXPECT_EQ(attackers_in(*world), "Van Rear");
  EXPECT_EQ(world->red().view().battles(0).card(), 3);
}

TEST(Subordinates, ASteadyOneLooksAgainAtWhatHeldItUpLongAgo) {
  const auto world = run_on({.red = "Van B2 5",
                             .black = "Foe C2 6",
                             .cards = "2H 3H 4H 5H 6H 7H 8H 9H 10H 2D 3D 4D 5D",
                             .dice = "4 4",
                             .rows = kCorridor},
                            "march Van E2");
  EXPECT_EQ(world->scripted_dice_used(), 2);
  EXPECT_EQ(world->red().sightings(), "C2 6 SP @13");
}

TEST(Subordinates, ABoldOneAttacksWhateverIsThereAndFriendsJoinIn) {
  const auto world = run_on({.red = "Van B2 1; Rear B1 2; Guard B3 3",
                             .black = "Foe C2 20",
                             .cards = "2H JH",
                             .dice = "3"},
                            "march Van E2; stance Van bold");
  EXPECT_EQ(attackers_in(*world), "Van Guard");
}

TEST(Subordinates, OnlyACautiousOneStaysPinned) {
  const ScenarioSpec spec{.red = "Van B2 5", .black = "Foe C2 9", .cards = "2H 3H", .dice = "2 4"};
  EXPECT_EQ(run_on(spec, "march Van E2; stance Van cautious")->red().army(),
            "Van B2 5 pinned by C2");
  EXPECT_EQ(run_on(spec, "march Van E2")->red().army(), "Van B2 5 watching C2");
}

TEST(Subordinates, GoRoundFriendsWhoHaveLeftNoRoom) {
  const auto world = run_on({.red = "Van A2 4; Wall B2 4",
                             .black = "Foe F3 4",
                             .cards = "KH",
                             .rules = "stack_limit = 1; corners = false"},
                            "march Van C2");
  EXPECT_EQ(world->red().army(), "Van C2 4; Wall B2 4");
}

TEST(Subordinates, GoOnAfterAVictoryOrBackToWhatTheyHold) {
  const auto world =
      run_on({.red = "Van B2 5; Post B1 4", .black = "Foe C2 3", .cards = "2H JH QH", .dice = "4"},
             "march Van D2; hold Post");
  world->umpire()("rule cards_per_run 1; result 1 winner red;  result 1 send");
  EXPECT_EQ(world->red().army(), "Van C2 5; Post C2 4");
  world->umpire()("run");
  EXPECT_EQ(world->red().army(), "Van D2 5; Post B1 4");
}

TEST(Subordinates, UseACardThatAnAllyCannotUnderARota) {
  const auto world = run_on({.red = "Van A1 4 command='Ney'; Rear A3 4 command='Soult'; Odd A2 1",
                             .black = "Foe F2 4",
                             .cards = "JH 2H 3H",
                             .rules = "purse = 'rota'"},
                            "march Rear F3");
  EXPECT_EQ(world->red().army(), "Van A1 4; Rear E3 4; Odd A2 1");
  EXPECT_THAT(world->red().news(),
              HasSubstr("The formations that are in no command pass on this card."));
}

TEST(Subordinates, AreRefusedOrdersThatMakeNoSense) {
  World world{
      {.red = "Van B2 4; Fort A1 3 garrison=true", .cards = "2S", .rows = "...... ...... .....~"}};
  EXPECT_EQ(world.red().refused("march Van F3 C1").code(), Refusal::IMPASSABLE);
  EXPECT_EQ(world.red().refused("march Van C1 C1").code(), Refusal::BAD_REQUEST);
  EXPECT_EQ(world.red().refused("march Van " + repeat("C1 D1 ", 9)).code(), Refusal::OVER_LIMIT);
  EXPECT_EQ(world.red().refused("hold Fort").code(), Refusal::NOT_ALLOWED);
  EXPECT_THAT(world.red().refused("stance Van rash").message(), HasSubstr("cautious"));
  world.red()("march Van Eastleigh C1 B2");
}

}  // namespace
}  // namespace vedette::test
