// Rules 19, 20, 23 and 24: opening a battle, dice, and what follows.
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

/// Has Van scout C2 with a 4 and attack. Every one of the dice must be used.
void fight(World& world, const std::string& dice) {
  world.red()("move Van C2; attack Van C2");
  EXPECT_EQ(world.scripted_dice_used(), std::ssize(split(dice, ' ')) + 1);
}

/// Returns the winner of that battle, and both armies after it.
std::string outcome_of(ScenarioSpec spec) {
  const std::string dice = spec.dice;
  spec.cards = "2H 3H 4H";
  spec.dice = "4 " + dice;
  World world{spec};
  fight(world, dice);
  return fmt::format("{}: {} / {}",
                     keyword({}, client::standing_result(world.red().state(), 1).winner()),
                     world.umpire().army(wire::RED), world.umpire().army(wire::BLACK));
}

TEST(Rule19, TheWholeStackIsEngagedWhereItStandsAndShownToBoth) {
  World world{{.red = "Van B2 4; Rear B2 1",
               .black = "Foe C2 4 2; Aid C2 3",
               .cards = "2H JH",
               .dice = "3"}};
  world.red()("move Van C2; attack Van C2");
  EXPECT_EQ(world.red().army(), "Van B2 4 engaged; Rear B2 1");
  EXPECT_EQ(world.black().army(), "Foe C2 4 2 engaged; Aid C2 3 engaged");
  EXPECT_EQ(world.red().refused("move Van B1").code(), Refusal::FORMATION_ENGAGED);
  for (const Side side : kColours) {
    EXPECT_THAT(world.side(side).news(),
                HasSubstr("Battle 1: Red attacks C2 from B2. Red fields Van, 4 SP: U1 (infantry, 4 "
                          "SP). Black fields Foe, 6 SP: U1 (infantry, 4 SP), U2 (infantry, 2 SP); "
                          "Aid, 3 SP: U1 (infantry, 3 SP).\n"));
  }
}

TEST(Rule19, BeingEngagedEndsACommitmentOrAPin) {
  World world{{.red = "Van B2 4; Rear B2 4",
               .black = "Foe C2 4",
               .cards = "JH 2S 3S 2C",
               .dice = "1 2 4 1 1 1 1 1 1"}};
  world.red()("move Van C2; move Rear C2");
  world.black()("move Foe B2; attack Foe B2");
  EXPECT_EQ(world.red().army(), "Van B2 4; Rear B2 4");
}

TEST(Rule19, OthersMayJoinUntilTheCardEnds) {
  World world{{.red = "Van B2 4; Left B1 4; Right A3 4; Late C1 4",
               .black = "Foe C2 4",
               .cards = "2H KH 3H",
               .dice = "4",
               .rules = "battles = 'table'; battles_per_halt = 2"}};
  world.red()("move Van C2; attack Van C2; move Right B3; attack Right C2; attack Left C2");
  EXPECT_EQ(world.red().points(), 1);
  EXPECT_THAT(texts_of(world.black().view().battles(0).attackers(), &wire::Troops::formation),
              ElementsAre("Van", "Right", "Left"));
  world.red()("end");
  EXPECT_EQ(world.red().refused("attack Late C2").code(), Refusal::AREA_LOCKED);
}

TEST(Rule19, AFinishedOrPinnedFormationCannotJoin) {
  World world{{.red = "Van B2 4; Left B1 4; Right B3 4; Far A1 1",
               .black = "Foe C2 4",
               .cards = "JH KH",
               .dice = "4 2 1"}};
  world.red()("move Van C2; move Left C2; move Right C2; attack Van C2");
  EXPECT_EQ(world.red().refused("attack Left C2").code(), Refusal::FORMATION_PINNED);
  EXPECT_EQ(world.red().refused("attack Right C2").code(), Refusal::FORMATION_COMMITTED);
}

TEST(Rule20, EveryAreaWithAnEngagedFormationIsLocked) {
  World world{{.red = "Van B2 4; Mate B2 4; Rear B1 4",
               .black = "Foe C2 4; Aid C1 4",
               .cards = "2H QH 2S",
               .dice = "4",
               .rules = "battles = 'table'; battles_per_halt = 2"}};
  world.red()("move Van C2; attack Van C2; move Mate A2");
  for (const char* order : {"move Rear B2", "move Rear C2"}) {
    EXPECT_EQ(world.red().refused(order).code(), Refusal::AREA_LOCKED) << order;
  }
  world.red()("end");
  for (const char* order : {"move Aid B2", "move Aid C2", "attack Aid B2"}) {
    EXPECT_EQ(world.black().refused(order).code(), Refusal::AREA_LOCKED) << order;
  }
}

TEST(Rule23, TheWorkedExample) {
  EXPECT_EQ(outcome_of({.red = "Van B2 5 4 3 2",
                        .black = "Foe C2 5 4",
                        .dice = "6 5 5 4 3 2 1 6 5 4 2 2 1 3",
                        .towns = "Ford C2"}),
            "red: Van C2 3 4 3 2 / Foe D1 2 2");
}

TEST(Rule23, EqualHitsAreADrawWithNoLastDie) {
  EXPECT_EQ(outcome_of({.red = "Van B2 5", .black = "Foe C2 4", .dice = "5 4 4 6 1"}),
            "draw: Van B2 4 / Foe C2 3");
}

TEST(Rule23, TheLoserLosesHalfADieMore) {
  for (int die = 1; die <= 6; ++die) {
    EXPECT_EQ(
        outcome_of(
            {.red = "Van B2 8", .black = "Foe C2 2", .dice = fmt::format("1 1 1 1 6 {}", die)}),
        fmt::format("black: Van B2 {} / Foe C2 2",
                    std::array{6, 6, 5, 5, 4, 4}.at(static_cast<std::size_t>(die - 1))));
  }
}

TEST(Rule23, ABlunderDropsADieButNeverTheLast) {
  for (const auto& [van, dice] : {std::pair{"Van B2 6", 2}, {"Van B2 2", 1}}) {
    World world{{.red = van, .black = "Foe C2 2", .cards = "2H 3H 2S", .dice = "1 1 1 1 1 1"}};
    world.red()("move Van C2");
    EXPECT_EQ(world.scripted_dice_used(), 1 + dice + 1) << van;
  }
}

TEST(Rule23, LossesComeOffTheStrongestAndThenTheFirstListed) {
  World world{{.red = "Van B2 3; Left B1 3",
               .black = "Foe C2 2 3; Aid C2 3",
               .cards = "2H JH 2S",
               .dice = "4 5 1 1 5 1 1 1"}};
  world.red()("move Van C2; attack Left C2; attack Van C2");
  EXPECT_EQ(world.red().army(), "Van B2 3; Left B1 2");
  EXPECT_EQ(world.black().army(), "Foe C2 2 2; Aid C2 3");
}

TEST(Rule23, ASideThatIsWipedOutLosesWhateverTheHits) {
  EXPECT_EQ(outcome_of({.red = "Van B2 9",
                        .black = "Foe C2 1; Far F1 9",
                        .dice = "5 1 1 1 1 6 6 1",
                        .towns = "Ford C2"}),
            "red: Van C2 6 / Far F1 9");
  EXPECT_EQ(outcome_of({.red = "Van B2 1; Far A1 9", .black = "Foe C2 4", .dice = "5 5 1"}),
            "black: Far A1 9 / Foe C2 3");
}

TEST(Rule23, IfBothAreWipedOutItIsADraw) {
  EXPECT_EQ(outcome_of({.red = "Van B2 1; Far A1 9",
                        .black = "Foe C2 1; Far F1 9",
                        .dice = "5 6 6 1",
                        .towns = "Ford C2"}),
            "draw: Far A1 9 / Far F1 9");
}

// In these tests the attacker scores one hit, and the last die is a 1.

TEST(Rule24, TheRetreatAvoidsAttackersBeforeItSeeksTheCapital) {
  EXPECT_EQ(outcome_of({.red = "Van D2 2", .black = "Foe C2 6", .dice = "5 1 1 1 1"}),
            "red: Van C2 2 / Foe B1 4");
}

TEST(Rule24, TheRetreatCountsStepsToTheCapital) {
  EXPECT_EQ(outcome_of({.red = "Van B2 2",
                        .black = "Foe C2 6",
                        .dice = "5 1 1 1 1",
                        .rows = "....^. ....^. ......"}),
            "red: Van C2 2 / Foe D2 4");
}

TEST(Rule24, TheRetreatShunsEnemiesAndFullAreas) {
  EXPECT_EQ(outcome_of({.red = "Van B2 2; Spy D1 1",
                        .black = "Foe C2 6; One D2 1; Two D2 1",
                        .dice = "5 1 1 1 1"}),
            "red: Van C2 2; Spy D1 1 / Foe D3 4; One D2 1; Two D2 1");
}

TEST(Rule24, DefendersRetreatInTurnAndOneWithNowhereToGoIsDestroyed) {
  EXPECT_EQ(outcome_of({.red = "Van B2 2",
                        .black = "Foe C2 3; Aid C2 3; Far D2 9",
                        .dice = "5 1 1 1 1",
                        .rows = "~~~~~~ ...... ~~~~~~"}),
            "red: Van C2 2 / Foe D2 2; Far D2 9");
}

TEST(Rule24, TheRetreatShunsALockedArea) {
  World world{{.red = "Van B2 4; Spy E1 4",
               .black = "Foe C2 4; Aid D1 4",
               .cards = "JH JD 2S",
               .dice = "4 4",
               .rules = "battles = 'table'; battles_per_halt = 2"}};
  world.red()("move Van C2; move Spy D1; attack Van C2; attack Spy D1");
  world.black()("concede 1");
  EXPECT_EQ(world.black().army(), "Foe D2 4; Aid D1 4 engaged");
}

TEST(Rule24, AttackersEnterInTheOrderTheyJoinedUpToTheLimit) {
  World world{{.red = "Van B2 2; Left B1 2; Right B3 2",
               .black = "Foe C2 6",
               .cards = "2H QH 2S",
               .dice = "4 5 1 1 1 1 1 1"}};
  world.red()("move Van C2; attack Right C2; attack Left C2; attack Van C2");
  EXPECT_EQ(world.red().army(), "Van B2 2; Left C2 2; Right C2 2");
  EXPECT_THAT(world.red().news(), Not(HasSubstr("retreats")));
}

TEST(Drill, GivesWhatItsCommentsSay) {
  World world{founding_of(source_file("server/scenarios/drill.toml"),
                          source_file("tests/fixtures/drill-chance.toml")),
              1};
  world.red()("ready");
  world.black()("ready");
  world.red()("move Van C2; move Van D2");
  EXPECT_EQ(world.red().sightings(), "D2 9 SP @1");
  EXPECT_EQ(world.red().army(), "Van C2 5 4 3 2 watching D2");
  EXPECT_THAT(world.red().news(),
              HasSubstr("Card 3: King of Spades. East: frozen, no move.\nCard 4: Seven of "
                        "Diamonds. West: 1 point.\n"));
  world.red()("attack Van D2");
  EXPECT_EQ(world.red().army(), "Van D2 3 4 3 2");
  EXPECT_EQ(world.black().army(), "Garrison E1 2 2; Reserve F2 6");
  EXPECT_EQ(world.black().owner("D2"), "red");
  EXPECT_EQ(world.black().card(), 5);
  EXPECT_EQ(world.black().points(), 1);
  EXPECT_EQ(world.scripted_dice_used(), 16);
}

}  // namespace
}  // namespace vedette::test
