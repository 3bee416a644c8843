// Amendments, rewinds and undo carry through resources and tables (realm rule 18).
#include "common/orders/view_queries.h"
#include "tests/support/realm_campaigns.h"
#include "tests/support/solo_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Red's Van attacks Black's Foe in a town that yields 3 Gold, and whoever takes a town gains 10.
ScenarioSpec fight_for_a_mint() {
  return {
      .red = "Van B2 5 3; Rear A1 9",
      .black = "Foe C2 4 2; Aid F1 9",
      .cards = kRedCards,
      .dice = "4",
      .rules = "battles = 'table'",
      .towns = "Mint C2 black yields={Gold=3}",
      .more = with_gold("start = 0") + sure_table("when = 'capture'", "resources = { Gold = 10 }")};
}

TEST(RealmCorrections, AnAmendmentMovesYieldsAndPlunderAndLeavesWhatWasSpent) {
  World world{fight_for_a_mint()};
  world.red()("move Van C2; end; attack Van C2; end; result 1 winner red; result 1 send");
  world.black()("confirm 1");
  world.red()("end; end; spend Gold 4 a feast");
  const int card = world.red().card();
  const auto gold = [&world] { return std::pair(gold_of(world.red()), gold_of(world.black())); };
  const auto first = gold();
  EXPECT_EQ(first, std::pair(10 + 3 * (card - 2) - 4, 6));
  world.umpire()("result 1 winner black; amend 1 why");
  EXPECT_EQ(gold(), std::pair(-4, 3 * card));
  world.umpire()("result 1 winner red; amend 1 why");
  EXPECT_EQ(gold(), first);
}

/// Red's Van storms Black's Fort on the first card, and rolls on a table with these effects.
std::unique_ptr<World> after_a_storm(const std::string& effects) {
  auto world = std::make_unique<World>(ScenarioSpec{
      .red = "Van C2 9",
      .black = "Foe F1 9",
      .cards = kRedCards,
      .rules = "battles = 'table'",
      .towns = "Fort D2 black walls=2 garrison=3",
      .more = with_gold(
                  "start = 5;[[recruits]];name = 'Bows';type = 'foot';sp = 2;cost = { Gold = 1 }") +
              sure_table("when = 'capture'", effects)});
  world->umpire()("engage red Van D2 why; result 1 winner red; result 1 send");
  return world;
}

TEST(RealmCorrections, RecruitsMakeWayForAGarrisonThatComesBack) {
  const auto world = after_a_storm("resources = { Gold = 1 }");
  world->umpire()("relocate red Van A3 why; as red recruit Bows Fort; void 1 why");
  EXPECT_EQ(world->umpire().owner("D2"), "black");
  EXPECT_THAT(world->black().army(), HasSubstr("D2 3"));
  EXPECT_THAT(world->red().army(), AllOf(HasSubstr("Army of Fort"), Not(HasSubstr("D2"))));
}

TEST(RealmCorrections, AVoidDoesNotTellTheHolderOfTheOtherSidesSecretTag) {
  const auto world = after_a_storm("give_tag = 'Sacked', target = 'this town'");
  world->umpire()("void 1 why");
  EXPECT_THAT(world->red().news(), HasSubstr("no longer tagged Sacked"));
  EXPECT_THAT(world->black().news() + world->black().view().DebugString(),
              Not(HasSubstr("Sacked")));
  EXPECT_THAT(world->umpire().view().truth().taggings(), IsEmpty());
}

TEST(RealmCorrections, BothSidesHearThatATownWouldHaveFallenToItsSiege) {
  const auto world = after_a_storm("resources = { Gold = 1 }");
  world->red()("end; end; end");
  world->umpire()("result 1 winner black; amend 1 why");
  EXPECT_EQ(world->umpire().owner("D2"), "red");
  for (Peer* peer : {&world->red(), &world->black()}) {
    EXPECT_THAT(peer->news(), HasSubstr("opens its gates to Red"));
  }
}

TEST(RealmCorrections, ARewindGivesBackWhatWasPaidAndRestoresTheWeather) {
  World world{{.cards = kRedCards,
               .towns = "Mint B1 red yields={Gold=2}",
               .more = with_gold("start = 5") + sure_table("when = 'umpire'", "step_cost = 1")}};
  world.red()("end; spend Gold 6 a feast; end");
  world.umpire()("roll-table Omen; rewind 2 why");
  EXPECT_EQ(gold_of(world.red()), 9);
  EXPECT_THAT(world.red().state().board.rules().cost_changes(), IsEmpty());
}

TEST(RealmCorrections, UndoTakesBackAPaymentAndTheSameDiceComeAgain) {
  const auto world =
      solo_world({.cards = kRedCards,
                  .more = with_gold("start = 5") +
                          sure_table("when = 'turn'", "resources = { Gold = 'd100' }")});
  Peer& solo = world->seat("solo");
  const auto gold = [&solo] {
    return amount_of(known_army(solo.view(), wire::RED).resources(), "Gold");
  };
  const int before = gold();
  solo("spend Gold 2 a feast; end");
  const int after = gold();
  solo("undo; undo");
  EXPECT_EQ(gold(), before);
  solo("end");
  EXPECT_EQ(gold(), after + 2);
}

}  // namespace
}  // namespace vedette::test
