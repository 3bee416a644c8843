// Rules 13 to 18: reconnaissance, commitment, pins and watches.
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

/// A campaign in which Red's Van has scouted C2, where two formations have 3 units and 12 SP.
struct Scouting {
  explicit Scouting(const std::string& die)
      : world{{.black = "Foe C2 5 4; Aid C2 3", .cards = "2H 2S", .dice = die}} {
    world.black().news();
    world.red()("move Van C2");
  }
  World world;
};

constexpr const char* kNothingHeard = "Card 2: Two of Spades. Black: 1 point.\n";

TEST(Rule13, OneCommits) {
  Scouting one{"1"};
  EXPECT_EQ(one.world.red().army(), "Van B2 4 committed to C2");
  EXPECT_EQ(one.world.red().sightings(), "C2 an enemy of unknown strength @1");
  EXPECT_EQ(one.world.black().news(), kNothingHeard);
}

TEST(Rule13, TwoPins) {
  Scouting two{"2"};
  EXPECT_EQ(two.world.red().army(), "Van B2 4 pinned by C2");
  EXPECT_EQ(two.world.red().sightings(), "C2 an enemy of unknown strength @1");
  EXPECT_EQ(two.world.black().news(), kNothingHeard);
}

TEST(Rule13, ThreeCountsTheUnits) {
  Scouting three{"3"};
  EXPECT_EQ(three.world.red().army(), "Van B2 4 watching C2");
  EXPECT_EQ(three.world.red().sightings(), "C2 3 units @1");
  EXPECT_THAT(three.world.black().news(),
              StartsWith("Enemy scouts have seen Black at C2, and counted 3 units.\n"));
}

TEST(Rule13, FourAndFiveGiveTheStrength) {
  for (const char* die : {"4", "5"}) {
    Scouting roll{die};
    EXPECT_EQ(roll.world.red().army(), "Van B2 4 watching C2");
    EXPECT_EQ(roll.world.red().sightings(), "C2 12 SP @1");
    EXPECT_THAT(roll.world.black().news(),
                StartsWith("Enemy scouts have seen Black at C2, and counted 12 SP.\n"));
  }
}

TEST(Rule13, SixShowsTheTroops) {
  Scouting six{"6"};
  EXPECT_EQ(six.world.red().army(), "Van B2 4 watching C2");
  EXPECT_EQ(
      six.world.red().sightings(),
      "C2 Foe, 9 SP: U1 (infantry, 5 SP), U2 (infantry, 4 SP); Aid, 3 SP: U1 (infantry, 3 SP) @1");
  EXPECT_THAT(six.world.black().news(),
              AllOf(HasSubstr("Aid, 3 SP"), Not(HasSubstr("Van")), Not(HasSubstr("B2"))));
}

TEST(Rule14, TheAttemptCostsAPointAndFinishesTheFormation) {
  World world{{.red = "Van B2 4; Rear A1 4", .black = "Foe C2 4", .cards = "QH", .dice = "4"}};
  world.red()("move Van C2");
  EXPECT_EQ(world.red().points(), 2);
  EXPECT_EQ(world.red().refused("move Van B1").code(), Refusal::FORMATION_FINISHED);
  EXPECT_EQ(world.red().refused("attack Van C2").code(), Refusal::FORMATION_FINISHED);
}

TEST(Rule14, StandingNextToTheEnemyRevealsNothing) {
  World world{{.black = "Foe D2 4", .cards = "2H 2S"}};
  world.black().news();
  world.red()("move Van C2");
  EXPECT_EQ(world.red().sightings(), "");
  EXPECT_EQ(world.black().news(), kNothingHeard);
}

TEST(Rule14, LevelsAreNotCumulative) {
  World world{{.black = "Foe C2 4", .cards = "2H 3H 2S", .dice = "6 3"}};
  world.red()("move Van C2; move Van C2");
  EXPECT_EQ(world.red().sightings(), "C2 1 unit @2");
}

TEST(Rule15, TheAdvanceAttacksOnTheSidesNextCard) {
  World world{
      {.red = "Van B2 4; Rear A1 4", .black = "Foe C2 4", .cards = "JH 2S QH", .dice = "1"}};
  world.red()("move Van C2");
  EXPECT_EQ(world.red().refused("move Van B1").code(), Refusal::FORMATION_COMMITTED);
  world.red()("end");
  EXPECT_TRUE(world.red().view().battles().empty());
  world.black()("end");
  EXPECT_EQ(world.red().army(), "Van B2 4 engaged; Rear A1 4");
  EXPECT_EQ(world.red().points(), 2);
  EXPECT_TRUE(world.black().view().battles(0).blunder());
}

TEST(Rule15, WithNoEnemyThereItEntersAndIsFinished) {
  World world{{.red = "Van B2 4; Rear A1 4",
               .black = "Foe C2 4",
               .cards = "2H 2S QH",
               .dice = "1",
               .towns = "Ford C2"}};
  world.red()("move Van C2");
  world.black()("move Foe D2");
  EXPECT_EQ(world.red().army(), "Van C2 4; Rear A1 4");
  EXPECT_EQ(world.red().points(), 2);
  EXPECT_EQ(world.red().owner("C2"), "red");
  EXPECT_EQ(world.red().refused("move Van C1").code(), Refusal::FORMATION_FINISHED);
}

TEST(Rule15, ACardWithNoMovementMakesNoAdvance) {
  World world{{.black = "Foe C2 4", .cards = "2H red-joker 3H 2S", .dice = "1 3"}};
  world.red()("move Van C2");
  EXPECT_EQ(world.red().card(), 4);
  EXPECT_EQ(world.red().army(), "Van B2 4 committed to C2");
}

TEST(Rule15, TheOldestGoesFirstAndTheRestWait) {
  World world{{.red = "Van B1 4; Rear B3 4",
               .black = "Foe C1 4; Aid C3 4",
               .cards = "JH JS 2H 2S",
               .dice = "1 1"}};
  world.red()("move Rear C3; move Van C1");
  world.black()("move Foe D1; move Aid D3");
  EXPECT_EQ(world.red().army(), "Van B1 4 committed to C1; Rear C3 4");
}

TEST(Rule15, ASecondAdvanceJoinsTheBattle) {
  World world{{.red = "Van B1 4; Rear B3 4",
               .black = "Foe C2 4",
               .cards = "JH JD",
               .dice = "1 1",
               .rules = "battles = 'table'"}};
  world.red()("move Rear C2; move Van C2");
  ASSERT_EQ(world.red().view().battles_size(), 1);
  EXPECT_THAT(texts_of(world.red().view().battles(0).attackers(), &wire::Troops::formation),
              ElementsAre("Rear", "Van"));
}

TEST(Rule15, AFullAreaEndsTheCommitment) {
  World world{{.red = "Van B1 4; Rear B3 4",
               .black = "Foe C2 4",
               .cards = "JH 2S JD 3S",
               .dice = "1 1",
               .rules = "stack_limit = 1"}};
  world.red()("move Rear C2; move Van C2");
  world.black()("move Foe D2");
  EXPECT_EQ(world.red().army(), "Van B1 4; Rear C2 4");
  EXPECT_EQ(world.red().card(), 4);
}

TEST(Rule15, ALockedAreaEndsTheCommitment) {
  World world{{.red = "Van B1 4; Rear B3 4",
               .black = "Foe C2 4",
               .cards = "2H JH 4H 2S",
               .dice = "4 1",
               .rules = "battles = 'table'; battles_per_halt = 2"}};
  world.red()("move Rear C2; move Van C2; attack Rear C2");
  EXPECT_EQ(world.red().army(), "Van B1 4; Rear B3 4 engaged");
  EXPECT_THAT(world.red().news(), HasSubstr("Red's Van cannot advance into C2"));
}

TEST(Rule16, APinnedFormationCanOnlyTryAgain) {
  World world{{.black = "Foe C2 4", .cards = "2H 3H 4H 2S", .dice = "2 2 5"}};
  world.red()("move Van C2");
  EXPECT_EQ(world.red().steps(), "move Van C2");
  EXPECT_EQ(world.red().refused("move Van A2").code(), Refusal::FORMATION_PINNED);
  world.red()("move Van C2");
  EXPECT_EQ(world.red().army(), "Van B2 4 pinned by C2");
  world.red()("move Van C2");
  EXPECT_EQ(world.red().army(), "Van B2 4 watching C2");
}

TEST(Rule16, AnyEnemyLeavingFreesItWithoutSayingWhere) {
  World world{{.black = "Foe C2 4; Aid C2 4; Far F1 4", .cards = "2H QS", .dice = "2"}};
  world.red()("move Van C2");
  world.red().news();
  world.black()("move Far E1");
  EXPECT_EQ(world.red().army(), "Van B2 4 pinned by C2");
  world.black()("move Aid D3");
  EXPECT_EQ(world.red().army(), "Van B2 4");
  EXPECT_EQ(world.red().news(), "Red's Van is no longer pinned: the enemy has stirred.\n");
}

TEST(Rule16, TheEnemyBeingDestroyedThereFreesIt) {
  World world{{.red = "Van B1 4; Rear B3 2",
               .black = "Foe C2 1; Far F1 9",
               .cards = "JH 2H 2S",
               .dice = "4 2 5 1 1"}};
  world.red()("move Rear C2; move Van C2; attack Rear C2");
  EXPECT_EQ(world.red().army(), "Van B1 4; Rear C2 2");
}

TEST(Rule16, AFriendsGoodRollFreesItAndABadOneDoesNot) {
  for (const auto& [die, van] : {std::pair{"1", "Van B1 4 pinned by C2;"},
                                 {"2", "Van B1 4 pinned by C2;"},
                                 {"3", "Van B1 4;"},
                                 {"6", "Van B1 4;"}}) {
    World world{{.red = "Van B1 4; Rear B3 4",
                 .black = "Foe C2 4",
                 .cards = "JH 2S",
                 .dice = std::string{"2 "} + die}};
    world.red()("move Van C2; move Rear C2");
    EXPECT_THAT(world.red().army(), StartsWith(van)) << die;
  }
}

TEST(Rule17, AnyAdjacentFriendMayAttackAWatchedArea) {
  World world{
      {.red = "Van B1 4; Rear B3 4; Far A1 4", .black = "Foe C2 4", .cards = "QH", .dice = "4"}};
  EXPECT_EQ(world.red().refused("attack Rear C2").code(), Refusal::NOT_WATCHED);
  world.red()("move Van C2");
  EXPECT_EQ(world.red().refused("attack Far C2").code(), Refusal::NOT_ADJACENT);
  world.red()("attack Rear C2");
  EXPECT_EQ(world.red().army(), "Van B1 4 watching C2; Rear B3 4 engaged; Far A1 4");
  EXPECT_EQ(world.red().points(), 1);
  EXPECT_EQ(world.scripted_dice_used(), 1);
  EXPECT_FALSE(world.red().view().battles(0).blunder());
}

TEST(Rule17, AWatchOutlastsTheEnemyAndTheAttackIsThenAStep) {
  World world{{.black = "Foe C2 4", .cards = "2H 2S JH", .dice = "4"}};
  world.red()("move Van C2");
  world.black()("move Foe D1");
  EXPECT_EQ(world.red().army(), "Van B2 4 watching C2");
  world.red()("attack Van C2");
  EXPECT_EQ(world.red().army(), "Van C2 4");
  EXPECT_THAT(world.red().steps(), HasSubstr("move Van C3"));
}

TEST(Rule17, AWatchEndsWhenTheWatcherSteps) {
  World world{{.black = "Foe C2 4", .cards = "2H JH", .dice = "4"}};
  world.red()("move Van C2; move Van B1");
  EXPECT_EQ(world.red().refused("attack Van C2").code(), Refusal::NOT_WATCHED);
}

TEST(Rule17, AWatchEndsWhenTheWatcherIsAttacked) {
  World world{{.black = "Foe C2 4", .cards = "2H 2S 3S 3H", .dice = "4 4 1 1 1 1"}};
  world.red()("move Van C2");
  world.black()("move Foe B2; attack Foe B2");
  EXPECT_EQ(world.red().army(), "Van B2 4");
}

TEST(Rule17, AWatchEndsWhenAFriendEnters) {
  World world{
      {.red = "Van B1 4; Rear B3 4", .black = "Foe C2 4", .cards = "2H 2S JH", .dice = "4"}};
  world.red()("move Van C2");
  world.black()("move Foe D2");
  world.red()("move Rear C2");
  EXPECT_EQ(world.red().army(), "Van B1 4; Rear C2 4");
}

TEST(Rule18, ASightingIsDatedAndStaysUntilTheSideEnters) {
  World world{{.black = "Foe C2 4; Aid D2 3", .cards = "2H QS JH", .dice = "4"}};
  world.red()("move Van C2");
  world.black()("move Aid C2; move Aid D2; move Foe D1");
  EXPECT_EQ(world.red().sightings(), "C2 4 SP @1");
  world.red()("move Van C2");
  EXPECT_EQ(world.red().sightings(), "");
  EXPECT_THAT(world.red().news(), HasSubstr("rolls a 4 and finds 4 SP"));
}

}  // namespace
}  // namespace vedette::test
