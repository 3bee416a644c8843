// Rules 2 and 27 to 30: which areas are adjacent, and what a step costs.

#include "client/seat/text/view_json.h"
#include "common/bot/bot.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

std::string neighbours_on(const ScenarioSpec& spec, const std::string& area) {
  const Board board{founding_of(scenario_text(spec)).scenario().setting()};
  return join(board.names(board.neighbours(board.layout().parse(area).value())), " ");
}

TEST(Rule27, AHexHasSixNeighboursWhicheverWayItIsShifted) {
  EXPECT_EQ(neighbours_on({.shape = "flat-hexes"}, "B2"), "B1 A2 C2 A3 B3 C3");
  EXPECT_EQ(neighbours_on({.shape = "flat-hexes"}, "C2"), "B1 C1 D1 B2 D2 C3");
  EXPECT_EQ(neighbours_on({.map = "shift = 'odd'", .shape = "flat-hexes"}, "B2"),
            "A1 B1 C1 A2 C2 B3");
  EXPECT_EQ(neighbours_on({.shape = "pointy-hexes"}, "B2"), "B1 C1 A2 C2 B3 C3");
  EXPECT_EQ(neighbours_on({.map = "shift = 'odd'", .shape = "pointy-hexes"}, "B2"),
            "A1 B1 A2 C2 A3 B3");
  EXPECT_EQ(neighbours_on({.rules = "corners = false", .shape = "pointy-hexes"}, "B1"),
            "A1 C1 A2 B2");
}

TEST(Rule2, GapsAllowADiagonalOnlyBetweenTwoImpassableSquares) {
  EXPECT_EQ(neighbours_on({.rules = "corners = 'gaps'", .rows = ".^.... ..^... ......"}, "B2"),
            "C1 A2 B3");
  EXPECT_EQ(neighbours_on({.rules = "corners = 'gaps'"}, "B2"), "B1 A2 C2 B3");
}

TEST(Rule28, LinksAndRoadsJoinAndBarriersPart) {
  const ScenarioSpec spec{
      .map =
          "links = [['B2', 'F1', 'A3']]; roads = [['E3', 'B2']]; barriers = [['B1', 'B2', 'C2']]"};
  EXPECT_EQ(neighbours_on(spec, "B2"), "A1 C1 F1 A2 A3 B3 C3 E3");
  EXPECT_EQ(neighbours_on(spec, "F1"), "E1 B2 E2 F2 A3");
  EXPECT_EQ(neighbours_on(spec, "C2"), "B1 C1 D1 D2 B3 C3 D3");
}

TEST(Rule27, APlaceIsNamedInCommandsAndReportsHoweverAwkwardly) {
  journal::Founding founding = test_map("places");
  founding.mutable_script()->add_cards(wire::CARD_KH);
  World world{founding, 1};
  world.red()("place Van st anne, f; ready");
  world.black()("place Watch Elmgate; place Outriders Munster; place Trained Elmgate; ready");
  world.red().news();
  world.red()(R"(move Van 's-Hollow; move Van "The \"Gap\""; move Van gull quay)");
  EXPECT_THAT(world.red().news(), AllOf(HasSubstr("from St Anne, Ferry to 's-Hollow."),
                                        HasSubstr("Gull Quay (Gull Isle) falls to Uplanders.")));
  EXPECT_THAT(world.red().refused("move Van Oakhythe").message(),
              HasSubstr("Did you mean \"Oakhithe\"?"));
  world.umpire()("relocate red Van Cold Ash lost the way");
  world.red()("march Van Gull Isle");
  EXPECT_THAT(world.red().news(), HasSubstr("4 steps away: Tarn Bridge, 's-Hollow, "));
}

/// C2 is woods that cost 3, and B1 a river that costs 2.
ScenarioSpec hard_going(const std::string& cards, ScenarioSpec spec = {}) {
  spec.cards = cards;
  spec.rules +=
      (spec.rules.empty() ? "" : ";") + std::string{"step_cost = { woods = 3, river = 2 }"};
  spec.rows = ".=.... ..*... ......";
  return spec;
}

TEST(Rule29, AStepIsPaidOverSeveralCardsAndTheLastPointMoves) {
  World world{hard_going("2H 2S 3H 4H 5H")};
  world.red()("move Van C2");
  world.black()("end");
  world.restart();
  const Json view = client::view_json(world.red().state().board, world.red().view(), {});
  EXPECT_EQ(view["formations"][0]["part_step"], Json({{"area", "C2"}, {"paid", 1}}));
  EXPECT_EQ(find_by(
                view["steps"], [](const Json& step) { return step["area"]; }, "C2")
                ->at("cost"),
            2);
  world.red()("move Van C2");
  EXPECT_EQ(world.red().army(), "Van B2 4");
  EXPECT_THAT(world.red().news(), HasSubstr("Van presses on towards C2: 2 of 3 points paid."));
  world.red()("move Van C2");
  EXPECT_EQ(world.red().army(), "Van C2 4");
}

TEST(Rule29, TurningAsideForfeitsWhatWasPaid) {
  World world{hard_going("KH 2H 3H")};
  world.red()("move Van C2; move Van C2; move Van B1; move Van C2; move Van C2");
  EXPECT_EQ(world.red().army(), "Van B2 4");
  world.red()("move Van C2");
  EXPECT_EQ(world.red().army(), "Van C2 4");
}

TEST(Rule29, ABattleForfeitsItToo) {
  World world{
      hard_going("JH 2S 3S 2H", {.black = "Foe B3 4", .dice = "4", .rules = "battles = 'table'"})};
  world.red()("move Van C2; move Van C2");
  world.black()("move Foe B2; attack Foe B2");
  world.umpire()("result 1 winner draw; result 1 send");
  world.red()("move Van C2");
  EXPECT_EQ(world.red().army(), "Van B2 4");
}

TEST(Rule29, ARoadCostsOneButALinkDoesNot) {
  World world{hard_going("KH", {.red = "Van B2 4; Rear A3 4",
                                .map = "roads = [['B2', 'C2']]; links = [['A3', 'C2']]"})};
  world.red()("move Van C2; move Rear C2");
  EXPECT_EQ(world.red().army(), "Van C2 4; Rear A3 4");
}

TEST(Rule29, TheLastPointScoutsAndThenAnAttackOrAnotherTryCostsOne) {
  World world{hard_going("QH 2H 3H 4H",
                         {.black = "Foe C2 4", .dice = "2 4", .rules = "battles = 'table'"})};
  world.red()("move Van C2; move Van C2");
  EXPECT_EQ(world.scripted_dice_used(), 0);
  world.red()("move Van C2");
  EXPECT_EQ(world.red().army(), "Van B2 4 pinned by C2");
  world.red()("move Van C2; attack Van C2");
  EXPECT_EQ(world.red().view().battles_size(), 1);
}

TEST(Rule29, AMarchTakesTheCheapestWayAndPaysForIt) {
  World world{{.cards = "KH KD 2S",
               .rules = "corners = false; step_cost = { woods = 5, river = 2 }",
               .rows = "..=... ..*... ..*..."}};
  world.red()("march Van D2");
  EXPECT_THAT(world.red().news(), HasSubstr("4 steps away: B1 C1 D1 D2."));
  world.red()("auto");
  EXPECT_EQ(world.red().army(), "Van D2 4");
  EXPECT_EQ(world.red().card(), 2);
}

TEST(Rule29, TheBotFinishesAStepThatItHasBegun) {
  World world{{.black = "Foe F1 4",
               .cards = "2H 3H 4H 5H",
               .rules = "step_cost = { open = 3 }",
               .towns = "Ford C2"}};
  for (int card = 0; card < 3; ++card) {
    wire::Request request;
    *request.mutable_order() = bot::Bot{}
                                   .choose_order(world.red().state().board, world.red().view(),
                                                 world.red().state().log, {})
                                   .value();
    world.red().send(request);
  }
  EXPECT_EQ(world.red().army(), "Van C2 4");
}

TEST(Rule30, ASwiftFormationHasOneFreePointOnACardOnWhichItSpentOne) {
  World world{{.red = "Van B2 4; Rear A1 4", .cards = "2H JH 2S", .rules = "swift = ['Infantry']"}};
  world.red()("move Van C2");
  EXPECT_EQ(world.red().card(), 1);
  EXPECT_THAT(world.red().refused("move Rear B1").message(), HasSubstr("Rear has no free one"));
  world.red()("move Van C1");
  world.red()("move Van C2; move Van C3; move Van B3");
  EXPECT_EQ(world.red().card(), 3);
}

TEST(Rule30, OnAnAceItTakesTwoStepsButScoutingEndsItsCard) {
  World world{{.red = "Van B2 4; Rear A1 4",
               .black = "Foe C2 4",
               .cards = "AH 2S",
               .dice = "4",
               .rules = "swift = 'infantry'"}};
  world.red()("move Rear B1; move Rear C1");
  EXPECT_EQ(world.red().refused("move Rear D1").code(), Refusal::FORMATION_FINISHED);
  world.red()("move Van C2");
  EXPECT_EQ(world.red().card(), 2);
}

TEST(Rule30, AFreePointThatNoMarchCanUseHoldsNobodyUp) {
  World world{{.red = "Van B2 4; Rear A1 4", .cards = "2H 3H 4H", .rules = "swift = 'infantry'"}};
  world.red()("march Van C2; march Rear B1; auto");
  EXPECT_EQ(world.red().army(), "Van C2 4; Rear B1 4");
}

TEST(Rule30, OneSlowUnitSlowsTheWhole) {
  World world{{.cards = "2H 2S", .rules = "swift = 'infantry'"}};
  world.umpire()("add-unit red Van Guns artillery 2 why");
  world.red()("move Van C2");
  EXPECT_EQ(world.red().card(), 2);
}

TEST(HouseRules, OneThatAClientDoesNotKnowSendsItAwayWhenItIsBroughtIn) {
  World world{{.cards = "2H", .rows = "...... ..*... ......"}};
  Peer& old_client = world.open_connection(world.black().code());
  old_client.connect_for_whole_views();
  world.umpire()("rule max_packs 5");
  EXPECT_EQ(old_client.farewell().message(), "");
  world.umpire()("rule step_cost.woods 2; rule corners gaps; rule swift cavalry,infantry");
  EXPECT_THAT(old_client.farewell().message(), HasSubstr("This campaign has step-costs"));
  EXPECT_THAT(world.red()("rules").text, Contains(AllOf(HasSubstr("2 points for woods"),
                                                        HasSubstr("only cavalry and infantry"))));
  EXPECT_THAT(record_from(world.storage().stored().back()).needs(),
              ElementsAre("map-links", "step-costs"));
}

}  // namespace
}  // namespace vedette::test
