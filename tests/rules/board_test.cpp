// Rules 1 to 6: the board, the forces and deployment.
#include <set>

#include "common/orders/deployment.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

std::string zone_of(const Peer& peer) {
  return join(texts_of(deployment_zone(peer.state().board, peer.view().army().side()), area_name),
              " ");
}

TEST(Rule1, EachSideMovesOnlyItsOwnFormations) {
  World world{{.cards = "2H 2S 3H"}};
  EXPECT_EQ(world.red().refused("move Foe D2").code(), Refusal::UNKNOWN_NAME);
  world.red()("move Van C2");
  world.black()("move Foe D1");
  EXPECT_EQ(world.red().army(), "Van C2 4");
  EXPECT_EQ(world.black().army(), "Foe D1 4");
}

TEST(Rule2, FacesAndCornersAreAdjacent) {
  World world{{.cards = "2H"}};
  EXPECT_EQ(world.red().steps(),
            "move Van A1, move Van B1, move Van C1, move Van A2, move Van C2, move Van A3, move "
            "Van B3, move Van C3");
  EXPECT_EQ(world.red().refused("move Van D2").message(),
            "D2 is not one step from Van at B2. Van can move to A1, B1, C1, A2, C2, A3, B3 or C3.");
  EXPECT_EQ(world.red().refused("move Van B2").code(), Refusal::NOT_ADJACENT);
}

TEST(Rule2, WithoutCornersMovementIsFourWay) {
  World world{{.cards = "2H", .rules = "corners = false"}};
  EXPECT_EQ(world.red().steps(), "move Van B1, move Van A2, move Van C2, move Van B3");
  EXPECT_EQ(world.red().refused("move Van C3").code(), Refusal::NOT_ADJACENT);
}

TEST(Rule3, SeaAndMountainsBlockButWoodsAndRiversDoNot) {
  World world{{.cards = "JH 2S", .rows = "~^.... ..*=.. ......"}};
  EXPECT_THAT(world.red().refused("move Van A1").message(),
              StartsWith("A1 is sea, which is impassable."));
  EXPECT_EQ(world.red().refused("move Van B1").code(), Refusal::IMPASSABLE);
  EXPECT_THAT(world.red().refused("move Van G2").message(),
              StartsWith("G2 is off the map, which runs from A1 to F3."));
  world.red()("move Van C2; move Van D2");
  EXPECT_EQ(world.red().army(), "Van D2 4");
}

TEST(Rule3, AreasAreNamedByColumnAndRow) {
  EXPECT_EQ(area_name(area_at(0, 0)), "A1");
  EXPECT_EQ(area_name(area_at(25, 4)), "Z5");
  EXPECT_EQ(area_name(area_at(27, 11)), "AB12");
  EXPECT_EQ(parse_area("ab12"), area_at(27, 11));
  EXPECT_EQ(parse_area("DX128"), area_at(127, 127));
  for (const char* wrong :
       {"", "A", "5", "A0", "A-1", "A129", "DY1", "AAA1", "A1B", "A99999999999"}) {
    EXPECT_EQ(parse_area(wrong), std::nullopt) << wrong;
  }
}

TEST(Rule4, SpentUnitsAndEmptyFormationsAreRemoved) {
  World world{{.red = "Van B2 6",
               .black = "Foe C2 1; Aid C2 1 1; Far F1 9",
               .cards = "2H 3H 2S",
               .dice = "3 5 1 1 1 1 1"}};
  world.red()("move Van C2; attack Van C2");
  EXPECT_EQ(world.black().army(), "Aid D1 1; Far F1 9");
  EXPECT_EQ(world.black().view().army().formations(0).units(0).name(), "U2");
}

TEST(Rule5, AnAreaHoldsTwoOfASideAndEachMovesAlone) {
  World world{{.red = "Van B2 4; Main B2 4; Rear A2 4", .cards = "JH 2S"}};
  EXPECT_EQ(world.red().refused("move Rear B2").code(), Refusal::AREA_FULL);
  world.red()("move Van C2; move Rear B2");
  EXPECT_EQ(world.red().army(), "Van C2 4; Main B2 4; Rear B2 4");
}

TEST(Rule5, TheStackLimitIsAnOption) {
  World single{{.red = "Van B2 4; Rear A2 4", .cards = "2H", .rules = "stack_limit = 1"}};
  EXPECT_EQ(single.red().refused("move Rear B2").code(), Refusal::AREA_FULL);
  World triple{
      {.red = "Van B2 4; Main B2 4; Rear A2 4", .cards = "2H 2S", .rules = "stack_limit = 3"}};
  triple.red()("move Rear B2");
  EXPECT_EQ(triple.red().army(), "Van B2 4; Main B2 4; Rear B2 4");
}

TEST(Rule6, SecretDeploymentIsOnOrNextToOwnTowns) {
  World world{
      {.red = "Van B2 4; Main B2 4; Rear B2 4", .rules = "deployment = 'secret'", .start = false}};
  EXPECT_EQ(zone_of(world.red()), "A1 B1 A2 B2 A3 B3");
  EXPECT_THAT(world.red().refused("place Van C2").message(), HasSubstr("A1, B1, A2, B2, A3 or B3"));
  world.red()("place Rear B3; place Van A1; place Main A1");
  EXPECT_EQ(world.red().refused("place Rear A1").code(), Refusal::AREA_FULL);
  EXPECT_EQ(world.red().army(), "Van A1 4; Main A1 4; Rear B3 4");
  EXPECT_EQ(world.black().news(), "");
}

TEST(Rule6, NeitherSideDeploysWhereBothCould) {
  World world{
      {.rules = "deployment = 'secret'", .towns = "Midford C1 black; Ford D1 red", .start = false}};
  EXPECT_EQ(zone_of(world.red()), "A1 D1 A2 A3 B3");
  EXPECT_EQ(zone_of(world.black()), "C1 F1 F2 E3 F3");
}

TEST(Rule6, TheProposedPlacementIsRandomAndLegal) {
  std::set<std::string> placements;
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    World world{{.red = "Van D2 4; Main D2 4",
                 .rules = "deployment = 'secret'; stack_limit = 1",
                 .start = false,
                 .seed = seed}};
    for (const Formation& formation : world.red().view().army().formations()) {
      EXPECT_THAT(zone_of(world.red()), HasSubstr(area_name(formation.area())));
    }
    placements.insert(world.red().army());
  }
  EXPECT_GT(placements.size(), 10U);
}

TEST(Rule6, UnitsTransferBetweenFormations) {
  World world{{.red = "Van B2 5 3; Rear B2 2", .rules = "deployment = 'secret'", .start = false}};
  world.red()("place Van A1; place Rear A3");
  EXPECT_EQ(world.red().refused("transfer U1 Van Rear").code(), Refusal::NAME_TAKEN);
  EXPECT_EQ(world.red().refused("transfer U1 Van Van").code(), Refusal::NOTHING_TO_DO);
  world.red()("transfer U2 Van Rear");
  EXPECT_EQ(world.red().army(), "Van A1 5; Rear A3 2 3");
}

TEST(Rule6, AFormationThatGivesUpItsLastUnitIsRemoved) {
  World world{{.red = "Van B2 5 3; Rear B2 2", .rules = "deployment = 'secret'", .start = false}};
  world.red()("place Van A1");
  world.umpire()("remove-unit red Van U1 room");
  world.red()("transfer U1 Rear Van");
  EXPECT_EQ(world.red().army(), "Van A1 3 2");
}

TEST(Rule6, FixedDeploymentCannotBeChanged) {
  World world{{.red = "Van C3 4 2; Rear A1 1", .start = false}};
  EXPECT_EQ(world.red().refused("place Van A2").code(), Refusal::NOT_ALLOWED);
  EXPECT_EQ(world.red().refused("transfer U2 Van Rear").code(), Refusal::NOT_ALLOWED);
  EXPECT_EQ(world.red().army(), "Van C3 4 2; Rear A1 1");
}

TEST(Rule6, TheFirstCardWaitsForBothSides) {
  World world{{.cards = "2H", .rules = "deployment = 'secret'", .start = false}};
  world.red()("ready");
  EXPECT_EQ(world.red().card(), 0);
  for (const char* order : {"ready", "place Van A1", "move Van A1", "end"}) {
    EXPECT_EQ(world.red().refused(order).code(), Refusal::WRONG_PHASE) << order;
  }
  world.black()("ready");
  EXPECT_EQ(world.red().card(), 1);
  EXPECT_EQ(world.black().refused("place Foe F1").code(), Refusal::WRONG_PHASE);
}

}  // namespace
}  // namespace vedette::test
