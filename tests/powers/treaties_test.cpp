// Offers, declarations of war, and what peace and alliance allow (powers rules 4 to 6).
#include "common/map/relations.h"
#include "tests/support/gazettes.h"
#include "tests/support/powers_world.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(Treaties, AnOfferIsHeardByOneSideAndBindsWhenBothHaveSaidIt) {
  PowersWorld game{{.cards = "Egypt:2"}};
  game.rome("treaty Gaul peace");
  EXPECT_THAT(game.gaul.news(), HasSubstr("Rome offers Gaul peace."));
  EXPECT_THAT(game.umpire.news(), HasSubstr("Rome offers Gaul peace."));
  EXPECT_THAT(game.egypt.news(), Not(HasSubstr("peace")));
  EXPECT_EQ(game.rome.refused("treaty Gaul peace").code(), Refusal::NOTHING_TO_DO);
  game.gaul("treaty Rome peace");
  EXPECT_THAT(game.egypt.news(), HasSubstr("are at peace."));
  game.world.restart();
  EXPECT_TRUE(are_at_peace(game.egypt.table(), wire::RED, wire::BLACK));
  EXPECT_THAT(game.gaul.view().army().offers(), IsEmpty());
  EXPECT_THAT(gazette_of(game.egypt), HasSubstr("Peace between"));
}

TEST(Treaties, AnOfferThatWasWithdrawnCannotBeAccepted) {
  PowersWorld game{{.cards = "Egypt:2"}};
  game.rome("treaty Gaul alliance; treaty Gaul decline");
  game.gaul("treaty Rome alliance");
  EXPECT_TRUE(are_hostile(game.rome.table(), wire::RED, wire::BLACK));
  EXPECT_THAT(game.rome.refused("treaty Rome peace").message(), Not(IsEmpty()));
}

TEST(Treaties, WarBeginsOnceTheOtherSideHasHadACard) {
  PowersWorld game{{.treaties = "Rome Gaul peace", .cards = "Rome:2 Egypt:2 Rome:3 Gaul:2 Rome:4"}};
  game.rome("treaty Gaul war");
  EXPECT_THAT(game.egypt.news(), HasSubstr("Rome has declared war on Gaul."));
  for (Peer* side : {&game.rome, &game.egypt, &game.rome, &game.gaul}) {
    EXPECT_TRUE(are_at_peace(side->table(), wire::RED, wire::BLACK));
    (*side)("end");
  }
  EXPECT_TRUE(are_hostile(game.rome.table(), wire::RED, wire::BLACK));
}

TEST(Treaties, OnlyTheUmpireChangesOneThatIsLocked) {
  PowersWorld game{{.treaties = "Rome Gaul peace locked=true", .cards = "Rome:2"}};
  EXPECT_EQ(game.rome.refused("treaty Gaul war").code(), Refusal::TREATY);
  game.umpire("set-treaty Rome Gaul war why");
  EXPECT_TRUE(are_hostile(game.rome.table(), wire::RED, wire::BLACK));
  PowersWorld all_locked{{.cards = "Rome:2", .rules = "lock_treaties = true"}};
  EXPECT_EQ(all_locked.rome.refused("treaty Gaul peace").code(), Refusal::TREATY);
}

TEST(Treaties, TwoSidesThatAreNotListedHaveNone) {
  World world{{.cards = "2H"}};
  EXPECT_THAT(world.red().refused("treaty black peace").message(), HasSubstr("no treaties"));
}

TEST(Peace, AStepTowardsAFormationLearnsOnlyWhoseItIs) {
  PowersWorld game{
      {.gaul = "Warband C2 4 2", .treaties = "Rome Gaul peace", .cards = "Rome:K", .dice = "6"}};
  game.rome("move Legion C2");
  EXPECT_THAT(game.rome.news(),
              AllOf(HasSubstr("Gaul's troops are there"), Not(HasSubstr("Warband"))));
  EXPECT_EQ(game.rome.army(), "Legion B2 5 3");
  EXPECT_EQ(game.world.scripted_dice_used(), 0);
  EXPECT_THAT(game.rome.steps(), Not(HasSubstr("attack")));
}

TEST(Peace, ForbidsEnteringATown) {
  PowersWorld game{{.treaties = "Rome Gaul peace", .cards = "Rome:K", .towns = "Ford C2 Gaul"}};
  EXPECT_EQ(game.rome.refused("move Legion C2").code(), Refusal::TREATY);
  EXPECT_THAT(game.rome.steps(), Not(HasSubstr("C2")));
}

TEST(Alliance, SharesPositionsAndSightingsWhichStayWhenItEnds) {
  PowersWorld game{{.gaul = "Warband D2 4 2",
                    .treaties = "Rome Egypt alliance",
                    .cards = "Rome:Q Egypt:2 Rome:2 Gaul:2",
                    .dice = "4"}};
  game.rome("treaty Egypt war; move Legion C2; move Legion D2");
  EXPECT_THAT(game.egypt.sightings(), AllOf(HasSubstr("C2 "), HasSubstr("D2 6 SP @1")));
  game.egypt("end");
  game.rome("move Legion C1");
  EXPECT_THAT(game.egypt.sightings(), AllOf(HasSubstr("C2 "), Not(HasSubstr("C1"))));
}

TEST(Alliance, ReplacesOldSightingsOfTheAlly) {
  PowersWorld game{{.gaul = "Warband C2 4 2", .cards = "Rome:2 Gaul:2 Egypt:2", .dice = "4"}};
  game.rome("move Legion C2");
  game.gaul("move Warband D2; treaty Rome alliance");
  game.rome("treaty Gaul alliance");
  EXPECT_THAT(game.rome.sightings(), AllOf(StartsWith("D2 "), Not(HasSubstr("C2"))));
}

TEST(Alliance, LetsAFormationPassThroughATownWithoutTakingIt) {
  PowersWorld game{
      {.treaties = "Rome Egypt alliance", .cards = "Rome:K", .towns = "Ford C2 Egypt"}};
  game.rome("move Legion C2; move Legion D2");
  EXPECT_EQ(game.rome.army(), "Legion D2 5 3");
  EXPECT_EQ(game.umpire.owner("C2"), "Egypt");
}

TEST(Alliance, DoesNotLetTwoSidesShareAnArea) {
  PowersWorld game{
      {.egypt = "Chariots C2 6", .treaties = "Rome Egypt alliance", .cards = "Rome:K"}};
  game.rome.attempt("move Legion C2");
  EXPECT_EQ(game.rome.army(), "Legion B2 5 3");
}

TEST(Alliance, AGuestTakesTheTownWhenWarBegins) {
  PowersWorld game{{.treaties = "Rome Egypt alliance",
                    .cards = "Rome:2 Egypt:2 Gaul:2",
                    .towns = "Ford C2 Egypt"}};
  game.rome("treaty Egypt war; move Legion C2");
  EXPECT_EQ(game.umpire.owner("C2"), "Egypt");
  game.egypt("end");
  EXPECT_EQ(game.umpire.owner("C2"), "Rome");
}

}  // namespace
}  // namespace vedette::test
