// Campaign rules 8 to 12: the calendar, arrivals, recovery, replacements and supply.

#include "client/seat/text/view_json.h"
#include "tests/support/replay.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

Json json_for(const Peer& peer) {
  return client::view_json(peer.state().board, peer.view(), peer.state().seat);
}

void end_cards_until(World& world, int card) {
  while (world.red().card() < card && !world.red().table().has_ending()) {
    world.side(side_of(world.red().table().card()))("end");
  }
}

/// Van has drawn a battle on card 2, and has that much left of its 6 and 3 SP. Turn 2 starts at
/// card 5.
std::unique_ptr<World> after_losses(int first, int second, const std::string& rules,
                                    const std::string& more = "") {
  auto world = std::make_unique<World>(ScenarioSpec{.red = "Van B2 6 3; Rear A1 9",
                                                    .black = "Foe C2 4; Aid F1 9",
                                                    .cards = "2H 3H 4H 5H 6H 7H 8H 9H 10H 2D",
                                                    .dice = "4",
                                                    .rules = "battles = 'table';" + rules,
                                                    .more = more});
  world->red()("move Van C2; attack Van C2");
  world->umpire()(fmt::format(
      "result 1 winner draw; result 1 sp red Van U1 {}; result 1 sp red Van U2 {}; result 1 send",
      first, second));
  return world;
}

TEST(CampaignRule8, TheSeasonSetsATurnsLengthAndTheLastDayEndsIt) {
  World world{{.cards = "2H 3H 4H 5H 6H 7H 8H",
               .more = "[calendar]; start = 1810-05-30; end = '2 June 1810'; days_per_turn = 2; "
                       "cards_per_turn = { spring = 2, summer = 3, autumn = 1, winter = 1 }"}};
  EXPECT_EQ(json_for(world.black())["date"], "1810-05-30");
  end_cards_until(world, 3);
  EXPECT_EQ(json_for(world.black())["date"], "1810-06-01");
  EXPECT_EQ(json_for(world.black())["turn"], 2);
  EXPECT_THAT(world.black().news(), HasSubstr("Turn 2 begins: 1 June 1810. It has 3 cards."));
  end_cards_until(world, 9);
  EXPECT_EQ(world.red().card(), 5);
  EXPECT_EQ(world.red().table().ending().cause(), wire::Ending::LAST_DAY);
}

TEST(CampaignRule8, WithoutACalendarATurnIsFourCards) {
  World world{{.cards = "2H 3H 4H 5H 6H"}};
  end_cards_until(world, 4);
  EXPECT_EQ(json_for(world.red())["turn"], 1);
  end_cards_until(world, 5);
  EXPECT_EQ(json_for(world.red())["turn"], 2);
  EXPECT_EQ(json_for(world.red())["date"], nullptr);
  EXPECT_THAT(world.red().news(), Not(HasSubstr("Turn")));
}

TEST(CampaignRule8, ArrivalsComeFirstThenRecoveryThenAttrition) {
  World world{
      {.red = "Van B2 6; Late E1 5 arrives=2",
       .black = "Foe C2 4; Aid F2 9",
       .cards = "2H 3H 4H 5H 6H",
       .dice = "4",
       .rules = "battles = 'table'; recover_percent = 50; supply_range = 1; attrition = 1"}};
  world.red()("move Van C2; attack Van C2");
  world.umpire()("result 1 winner draw; result 1 sp red Van U1 4; result 1 send");
  end_cards_until(world, 5);
  EXPECT_THAT(
      world.red().news(),
      testing::ContainsRegex("Late arrives.*Stragglers bring 1 SP.*Late is out of supply.*Card 5"));
  EXPECT_EQ(world.red().army(), "Van B2 5; Late E1 4");
}

TEST(CampaignRule9, AFormationWaitsOffTheMapUntilItsDay) {
  World world{{.red = "Van B2 4; Late A1 6 arrives=1815-06-17",
               .cards = "2H 3H 4H",
               .more = "[calendar]; start = '1815-06-15'; cards_per_turn = 1"}};
  end_cards_until(world, 2);
  EXPECT_EQ(world.red().army(), "Van B2 4");
  EXPECT_EQ(world.red().view().army().starting_sp(), 4);
  EXPECT_EQ(json_for(world.red())["awaited"][0]["arrives"], 3);
  end_cards_until(world, 3);
  EXPECT_EQ(world.red().army(), "Van B2 4; Late A1 6");
  EXPECT_EQ(world.red().view().army().starting_sp(), 10);
  EXPECT_THAT(world.black().news(), Not(HasSubstr("Late")));
}

TEST(CampaignRule9, ItEntersAtTheNearestAreaWithRoom) {
  World world{{.red = "Van A1 4; Late A1 6 arrives=1; Later E2 2 arrives=1",
               .cards = "2H",
               .rules = "stack_limit = 1"}};
  EXPECT_EQ(world.red().army(), "Van A1 4; Late B1 6; Later D1 2");
}

TEST(CampaignRule9, OneThatIsTurnedAsideTakesNoTown) {
  World world{{.red = "Van B2 4; Late E2 6 arrives=1; Last A1 1 arrives=9",
               .cards = "2H",
               .towns = "Ford D1 black; Mill E1"}};
  EXPECT_EQ(world.red().army(), "Van B2 4; Late F1 6");
  EXPECT_EQ(world.red().refused("move Last B1").message(), "Last has yet to arrive.");
}

TEST(CampaignRule10, StragglersFollowTheirUnits) {
  const auto world = after_losses(2, 3, "recover_percent = 50; reorganise = true");
  world->red()("detach Van Worn U1");
  end_cards_until(*world, 5);
  EXPECT_EQ(world->red().army(), "Van B2 3; Rear A1 9; Worn B2 4");
}

TEST(CampaignRule10, AShareOfTheLossesComesBackAtTheNextTurn) {
  const auto world = after_losses(4, 0, "recover_percent = 50");
  end_cards_until(*world, 4);
  EXPECT_EQ(world->red().army(), "Van B2 4; Rear A1 9");
  end_cards_until(*world, 5);
  EXPECT_EQ(world->red().army(), "Van B2 5 1; Rear A1 9")
      << "2 of 5, to the furthest below strength first";
  end_cards_until(*world, 9);
  EXPECT_EQ(world->red().army(), "Van B2 5 1; Rear A1 9");
}

TEST(CampaignRule10, StragglersStillReturnOnceTheUmpireHasEndedRecovery) {
  const auto world = after_losses(4, 0, "recover_percent = 50");
  world->umpire()("rule recover_percent 0");
  end_cards_until(*world, 5);
  EXPECT_EQ(world->red().army(), "Van B2 5 1; Rear A1 9");
}

TEST(CampaignRule11, AFormationDrawsOnThePoolAtARate) {
  const auto world = after_losses(1, 0, "replacement_rate = 4", "[red]; replacements = 6");
  Peer& red = world->red();
  red("replace Van 3");
  EXPECT_EQ(red.army(), "Van B2 4; Rear A1 9");
  EXPECT_EQ(red.points(), 1);
  EXPECT_EQ(red.refused("replace Van 2").message(),
            "A formation may draw 4 SP a turn, and Van has had 3.");
  EXPECT_EQ(red.refused("replace Rear 1").message(), "Rear is at full strength.");
  EXPECT_EQ(red.refused("replace Van -1").code(), Refusal::BAD_REQUEST);
  EXPECT_EQ(world->black().refused("replace Foe 1").code(), Refusal::NOT_ALLOWED);
  end_cards_until(*world, 5);
  EXPECT_EQ(red.refused("replace Van 4").message(), "The pool has 3 SP left.");
  red("replace Van 3");
  EXPECT_EQ(red.army(), "Van B2 5 2; Rear A1 9");
  EXPECT_EQ(json_for(red)["replacements"], 0);
}

TEST(CampaignRule11, NotWhileItIsEngaged) {
  const auto world = after_losses(1, 3, "stack_limit = 2", "[red]; replacements = 6");
  world->umpire()("engage red Van C2 why");
  EXPECT_EQ(world->red().refused("replace Van 1").code(), Refusal::FORMATION_ENGAGED);
}

TEST(CampaignRule12, OutOfSupplyItGetsNothingAndWastesButNeverToNothing) {
  const auto world = after_losses(2, 1, "recover_percent = 50; supply_range = 0; attrition = 5",
                                  "[red]; replacements = 6");
  world->umpire()("relocate red Rear A2 why; relocate black Aid F2 why");
  EXPECT_EQ(world->red().refused("replace Van 1").code(), Refusal::OUT_OF_SUPPLY);
  end_cards_until(*world, 5);
  EXPECT_EQ(world->red().army(), "Van B2 1; Rear A2 9");
  end_cards_until(*world, 9);
  EXPECT_EQ(world->red().army(), "Van B2 1; Rear A2 9");
}

TEST(CampaignRule12, SupplyGoesByWhatTheSideBelieves) {
  World world{{.red = "Van D3 4",
               .black = "Foe E1 4",
               .cards = "JS 2H 3H 4H 5H",
               .rules = "supply_range = 2; attrition = 1; town_news = 'none'",
               .towns = "Ford D1 red"}};
  world.black()("move Foe D1");
  end_cards_until(world, 5);
  EXPECT_EQ(world.red().army(), "Van D3 4");
}

TEST(AcrossTurns, ARewindTakesBackArrivalsAndDraftsAndNamesTheUmpiresRulings) {
  const auto world = after_losses(2, 3, "recover_percent = 50", "[red]; replacements = 6");
  end_cards_until(*world, 6);
  world->red()("replace Van 2");
  world->umpire()("sp red Rear U1 +2 found some");
  EXPECT_THAT(join(world->umpire()("preview rewind 4 why").text, "\n"),
              testing::ContainsRegex("your own rulings.*Rear.*found some"));
  world->umpire()("rewind 4 why");
  EXPECT_EQ(world->red().army(), "Van B2 2 3; Rear A1 9");
  EXPECT_EQ(world->red().view().army().replacements(), 6);
  end_cards_until(*world, 5);
  EXPECT_EQ(world->red().army(), "Van B2 4 3; Rear A1 9");
  world->restart();
  ensure_replay_agrees(*world, {&world->red(), &world->black(), &world->umpire()});
}

TEST(AcrossTurns, AnAmendmentRecountsStragglersAndNeverOverfillsAUnit) {
  const auto world = after_losses(2, 3, "recover_percent = 50");
  world->umpire()("result 1 sp red Van U1 4; amend 1 misread");
  end_cards_until(*world, 5);
  EXPECT_EQ(world->red().army(), "Van B2 5 3; Rear A1 9");
  world->umpire()("void 1 never fought");
  EXPECT_EQ(world->red().army(), "Van B2 6 3; Rear A1 9");
}

TEST(AcrossTurns, AnAmendmentLeavesWhatTheRightResultWouldHave) {
  const auto later = after_losses(1, 3, "recover_percent = 50");
  end_cards_until(*later, 5);
  later->umpire()("result 1 sp red Van U1 3; amend 1 misread");
  EXPECT_EQ(later->red().army(), "Van B2 4 3; Rear A1 9") << "3 lost and 1 back";

  const auto merged = after_losses(1, 3, "recover_percent = 50; reorganise = true");
  merged->red()("move Rear B2; merge Van Rear");
  merged->umpire()("result 1 sp red Van U1 3; amend 1 misread");
  end_cards_until(*merged, 5);
  EXPECT_EQ(merged->red().army(), "Rear B2 9 4 3");
}

TEST(AcrossTurns, ARestoredCampaignBeginsItsNextTurnOnce) {
  World world{{.red = "Van B2 4; Late A1 6 arrives=2", .cards = "2H 3H 4H 5H 6H 7H"}};
  end_cards_until(world, 4);
  const std::size_t before = world.storage().stored().size();
  end_cards_until(world, 6);
  world.restore_to(before);
  EXPECT_EQ(world.red().army(), "Van B2 4");
  end_cards_until(world, 6);
  EXPECT_EQ(world.red().army(), "Van B2 4; Late A1 6");
  EXPECT_EQ(world.red().view().army().starting_sp(), 10);
}

}  // namespace
}  // namespace vedette::test
