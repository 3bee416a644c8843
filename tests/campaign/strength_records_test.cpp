// Campaign rules 7, 10 and 11: an army's strengths through amendments, corrections and regrouping.

#include "common/rulebook/cards.h"
#include "server/scenario/files/built_ins.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

void pass_cards(World& world, int cards) {
  for (const int last = world.red().card() + cards;
       world.red().card() < last && !world.red().table().has_ending();) {
    world.side(side_of(world.red().table().card()))("end");
  }
}

/// Van (6 and 3 SP) has attacked Foe in Ford on card 2, and has that result. Turn 2 starts at
/// card 5.
std::unique_ptr<World> after_result(const std::string& result, const std::string& rules,
                                    const std::string& more = "[red]; replacements = 6") {
  auto world = std::make_unique<World>(ScenarioSpec{
      .red = "Van B2 6 3; Rear B2 4",
      .black = "Foe C2 4 2; Aid F1 9",
      .cards = "2H 3H 4H 5H 6H 7H 8H 9H 10H 2D 3D 4D 5D",
      .dice = "4",
      .rules = "battles = 'table'; reorganise = true; stack_limit = 3; break_percent = 0;" + rules,
      .towns = "Ford C2 black",
      .more = more});
  world->red()("move Van C2; attack Van C2");
  world->umpire()(result + "; result 1 send");
  return world;
}

std::unique_ptr<World> after_draw(int first, int second, const std::string& rules) {
  return after_result(
      fmt::format("result 1 winner draw; result 1 sp red Van U1 {}; result 1 sp red Van U2 {}",
                  first, second),
      rules);
}

const Formation& named_in(const Peer& peer, const std::string& name) {
  return *find_formation(peer.view().army(), name);
}

TEST(StrengthRecords, AVoidAfterRecoveryGivesEveryUnitBackItsLosses) {
  World world{founding_of(std::string{scenario::built_in_text("hundred-days")}), 1};
  world.umpire()("start");
  const Formation corps = named_in(world.red(), "II Corps");
  ASSERT_EQ(sp_of(corps.units()), 17);
  const Board& board = world.umpire().state().board;
  const auto is_placed = [&](Area area) {
    return !world.umpire()
                .attempt(fmt::format("add-formation black Picket \"{}\" Foot infantry 5 why",
                                     board.name(area)))
                .refusal;
  };
  const Area area = *std::ranges::find_if(board.neighbours(corps.area()), is_placed);
  world.umpire()(fmt::format(R"(engage red "II Corps" "{}" why)", board.name(area)));
  pass_cards(world, 1);
  world.umpire()("result 1 winner draw");
  for (const auto& [name, lost] : {std::pair{"Bachelu", 1}, {"Jérôme", 4}, {"Foy", 1}}) {
    world.umpire()(fmt::format(R"(result 1 sp red "II Corps" {} {})", name,
                               sp_of_unit(corps.units(), name) - lost));
  }
  world.umpire()("result 1 send");
  pass_cards(world, 8);
  ASSERT_EQ(sp_of(named_in(world.red(), "II Corps").units()), 12);
  world.umpire()("void 1 never fought");
  EXPECT_EQ(texts_of(named_in(world.red(), "II Corps").units(), one_line),
            texts_of(corps.units(), one_line));
}

TEST(StrengthRecords, ReplacementsThatNoLongerFitGoBackToThePool) {
  const auto world = after_draw(2, 3, "replacement_rate = 4");
  world->red()("replace Van 4");
  world->umpire()("result 1 sp red Van U1 5; amend 1 misread");
  EXPECT_EQ(world->red().army(), "Van B2 6 3; Rear B2 4");
  EXPECT_EQ(world->red().view().army().replacements(), 5);
  EXPECT_THAT(world->red().news(), HasSubstr("pool of replacements has 5 SP"));
  EXPECT_THAT(world->black().news(), Not(HasSubstr("pool")));
}

TEST(StrengthRecords, ALaterBattlesLossesStand) {
  const auto world = after_draw(2, 3, "");
  world->umpire()("engage red Van C2 why");
  world->red()("end");
  world->umpire()(
      "result 2 winner black; result 2 sp red Van U1 0; result 2 sp red Van U2 0; result 2 send");
  ASSERT_EQ(world->red().army(), "Rear B2 4");
  world->umpire()("void 1 never fought");
  EXPECT_EQ(world->red().army(), "Van B2 4; Rear B2 4");
}

TEST(StrengthRecords, SupplyGoesByWhereTheNewResultWouldHaveLeftEveryone) {
  const auto world = after_result("result 1 winner red", "supply_range = 0; attrition = 1");
  pass_cards(*world, 6);
  ASSERT_THAT(world->black().army(), StartsWith("Foe D1 2 2"));
  world->umpire()("void 1 never fought");
  EXPECT_THAT(world->black().army(), StartsWith("Foe C2 4 2"));
  EXPECT_THAT(world->red().army(), StartsWith("Van B2 4 3"));
}

TEST(StrengthRecords, AVoidUndoesAMergerThatWouldHaveBeenOverTheLimit) {
  const auto world = after_draw(2, 1, "max_formation_sp = 10");
  world->red()("merge Van Rear");
  world->umpire()("void 1 never fought");
  EXPECT_EQ(world->red().army(), "Van B2 6 3; Rear B2 4");
  EXPECT_EQ(named_in(world->red(), "Van").units(0).name(), "U1");
  world->umpire()(
      "result 1 winner draw; result 1 sp red Van U1 2; result 1 sp red Van U2 1; amend 1 it was");
  EXPECT_EQ(world->red().army(), "Rear B2 4 2 1");
}

TEST(StrengthRecords, AUnitThatTheNewResultDestroysIsNotDetachedAndCanBeRebuilt) {
  const auto world = after_draw(6, 3, "recover_percent = 50");
  world->red()("detach Van Scouts U2");
  pass_cards(*world, 2);
  world->umpire()("result 1 sp red Van U2 0; amend 1 misread");
  EXPECT_EQ(world->red().army(), "Van B2 6 1; Rear B2 4");
}

TEST(StrengthRecords, ATransferOfTheLastUnitLeavesBehindThoseThatWouldHaveLived) {
  const auto world = after_draw(0, 3, "");
  world->red()("transfer U2 Van Rear");
  ASSERT_EQ(world->red().army(), "Rear B2 4 3");
  EXPECT_THAT(world->red().news(), HasSubstr("Van merges into Rear"));
  world->umpire()("void 1 never fought");
  EXPECT_EQ(world->red().army(), "Van B2 6; Rear B2 4 3");
}

TEST(StrengthRecords, AnSpThatTheUmpireHasSetSinceStands) {
  const auto world = after_draw(2, 2, "");
  world->umpire()("sp red Van U1 5 miscounted; sp red Van U2 -1 fever; void 1 never fought");
  EXPECT_EQ(world->red().army(), "Van B2 5 2; Rear B2 4");
}

TEST(StrengthRecords, ACorrectionMadeAfterLossesLeavesTheFullStrengthThroughAVoid) {
  const auto world = after_draw(2, 3, "replacement_rate = 4");
  world->umpire()("sp red Van U1 3 miscounted");
  world->red()("replace Van 3");
  world->umpire()("void 1 never fought");
  EXPECT_EQ(world->red().army(), "Van B2 6 3; Rear B2 4");
}

TEST(StrengthRecords, AnSpThatTheUmpireHasSetStandsForAUnitThatTheNewResultDestroys) {
  const auto world = after_draw(6, 3, "");
  world->umpire()("sp red Van U2 5 miscounted; result 1 sp red Van U2 0; amend 1 misread");
  EXPECT_EQ(world->red().army(), "Van B2 6 5; Rear B2 4");
}

TEST(StrengthRecords, AnAmendmentNeverTellsTheEnemyANameGivenSince) {
  World world{{.black = "Foe C2 4; One D2 9; Two D2 9",
               .cards = "2H 3H 2S",
               .dice = "4",
               .rules = "battles = 'table'",
               .rows = "~~~~~~ ...... ~~~~~~"}};
  world.red()("move Van C2; attack Van C2; concede 1");
  world.black()("rename Foe Phantom");
  world.umpire()("result 1 winner red; amend 1 misread");
  EXPECT_EQ(world.black().army(), "One D2 9; Two D2 9");
  EXPECT_THAT(world.red().news(), HasSubstr("Foe"));
  EXPECT_THAT(join(world.red().frames(), ""), Not(HasSubstr("Phantom")));
}

TEST(StrengthRecords, AnAmendmentThatLeavesADecisiveTownWithItsHolderKeepsTheCount) {
  const auto world = after_result("result 1 winner red", "",
                                  "[calendar]; cards_per_turn = 4; [red]; decisive = ['Ford']");
  pass_cards(*world, 3);
  world->umpire()("result 1 sp black Foe U1 0; result 1 sp black Foe U2 0; amend 1 wiped out");
  pass_cards(*world, 9);
  EXPECT_EQ(world->red().table().ending().cause(), wire::Ending::OBJECTIVES);
  EXPECT_EQ(world->red().card(), 8);
}

TEST(StrengthRecords, ATownThatAnAmendmentGivesCountsFromTheBattle) {
  const auto world = after_result("result 1 winner draw", "",
                                  "[calendar]; cards_per_turn = 4; [red]; decisive = ['Ford']");
  pass_cards(*world, 3);
  world->umpire()("result 1 winner red; amend 1 misread");
  pass_cards(*world, 9);
  EXPECT_EQ(world->red().card(), 8);
}

TEST(Corrections, ARemovedUnitIsNeverRebuilt) {
  const auto world = after_draw(4, 3, "recover_percent = 50");
  world->umpire()("remove-unit red Van U2 never there");
  pass_cards(*world, 2);
  world->red()("replace Van 1");
  EXPECT_EQ(world->red().army(), "Van B2 6; Rear B2 4");
  EXPECT_EQ(world->red().refused("replace Van 1").message(), "Van is at full strength.");
}

TEST(Corrections, ARemovedUnitTakesItsStragglersWithIt) {
  const auto world = after_draw(2, 1, "recover_percent = 50");
  world->umpire()("remove-unit red Van U1 never there");
  pass_cards(*world, 2);
  EXPECT_EQ(world->red().army(), "Van B2 2; Rear B2 4");
}

TEST(Corrections, BeforePlayAnSpIsTheFullStrength) {
  World world{{.red = "Van B2 60", .start = false}};
  world.umpire()("sp red Van U1 6 typo");
  EXPECT_EQ(named_in(world.red(), "Van").full_sp(), 6);
}

TEST(Corrections, AMistypedSpLeavesNoTraceInTheFullStrength) {
  const auto world = after_draw(2, 3, "");
  world->umpire()("sp red Rear U1 60 typo; sp red Rear U1 6 meant");
  EXPECT_EQ(named_in(world->red(), "Rear").full_sp(), 6);
  world->umpire()("sp red Van U1 60 typo; sp red Van U1 4 meant");
  EXPECT_EQ(named_in(world->red(), "Van").full_sp(), 9) << "its losses can still be made good";
  world->umpire()("sp red Rear U1 -2 fever");
  EXPECT_EQ(named_in(world->red(), "Rear").full_sp(), 6);
}

TEST(Corrections, AFormationAddedUnderALostOnesNameIsANewOne) {
  const auto world =
      after_result("result 1 winner black; result 1 sp red Van U1 0; result 1 sp red Van U2 0", "");
  world->umpire()("add-formation red Van A1 Levy foot 2 raised");
  EXPECT_EQ(named_in(world->red(), "Van").number(), 3);
  EXPECT_EQ(world->red().refused("replace Van 1").message(), "Van is at full strength.");
  world->umpire()("void 1 never fought");
  EXPECT_EQ(world->red().army(), "Van 2 B2 6 3; Rear B2 4; Van A1 2");
  world->restart();
  EXPECT_EQ(world->red().army(), "Van 2 B2 6 3; Rear B2 4; Van A1 2");
}

TEST(CampaignRule11, FormationsThatExchangeUnitsInATurnCountAsOneForTheRate) {
  const auto world = after_draw(1, 1, "replacement_rate = 2");
  Peer& red = world->red();
  red("detach Van Part U2; replace Van 2");
  EXPECT_EQ(red.refused("replace Part 1").code(), Refusal::OVER_LIMIT);
  pass_cards(*world, 2);
  red("replace Van 2; replace Part 1");
  EXPECT_THAT(red.refused("merge Part Van").message(), HasSubstr("have drawn 3 SP"));
  pass_cards(*world, 4);
  red("merge Part Van");
  EXPECT_EQ(red.army(), "Van B2 5 2; Rear B2 4");
}

TEST(CampaignRule5, AMarchOutlastsAMergerOrIsReportedCancelled) {
  World world{{.red = "Van A1 6; Rear A1 6; Wing A1 2",
               .cards = "2H",
               .rules = "reorganise = true; stack_limit = 3; pace = 'orders'"}};
  Peer& red = world.red();
  red("march Van E1; merge Van Rear");
  EXPECT_EQ(red.state().board.name(named_in(red, "Rear").destination()), "E1");
  red("march Wing A3");
  red.news();
  red("merge Wing Rear");
  EXPECT_EQ(red.state().board.name(named_in(red, "Rear").destination()), "E1");
  EXPECT_THAT(red.news(), testing::ContainsRegex("Wing[^\n]*march"));
}

TEST(CampaignRule9, TroopsStillToComeKeepAnArmyFromBreaking) {
  World world{{.red = "Van B2 4; Main A1 40 arrives=2",
               .black = "Foe C2 30",
               .cards = "2S 3S 4S",
               .dice = "4",
               .rules = "battles = 'table'"}};
  world.black()("move Foe B2; attack Foe B2");
  world.umpire()("result 1 winner black; result 1 sp red Van U1 2; result 1 send");
  EXPECT_FALSE(world.red().table().has_ending());
}

}  // namespace
}  // namespace vedette::test
