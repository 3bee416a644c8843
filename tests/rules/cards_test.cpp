// Rules 7 to 12: the pack, card values, jokers and freezes.
#include "common/rulebook/cards.h"

#include <algorithm>

#include "common/rulebook/pack.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

/// Ends every card until the campaign is over or has reached that card.
void pass_until(World& world, int card) {
  while (world.red().card() < card && !world.red().table().has_ending()) {
    world.side(side_of(world.red().table().card()))("end");
  }
}

std::vector<Card> cards_turned(const Peer& peer) {
  std::vector<Card> cards;
  for (const wire::Report& report : peer.state().log) {
    if (report.fact().has_card_turned()) {
      cards.push_back(report.fact().card_turned().card());
    }
  }
  return cards;
}

/// Returns all 52 cards, Red's first.
std::string plain_pack() {
  return join(texts_of(full_pack({}), [](Card card) { return card_code({}, card); }), " ");
}

TEST(Rule7, TheColourSaysWhoActs) {
  World world{{.cards = "2H 2D 2C 2S 3H"}};
  for (const Side side : {wire::RED, wire::RED, wire::BLACK, wire::BLACK}) {
    EXPECT_EQ(world.side(side).points(), 1);
    EXPECT_EQ(world.side(other_colour(side)).points(), 0);
    EXPECT_EQ(world.side(other_colour(side)).refused("end").code(), Refusal::NOT_YOUR_TURN);
    world.side(side)("end");
  }
  EXPECT_THAT(
      world.black().table().discards(),
      ElementsAre(wire::CARD_2H, wire::CARD_2D, wire::CARD_2C, wire::CARD_2S, wire::CARD_3H));
}

TEST(Rule7, EachPackIsEveryCardOnceInANewOrder) {
  World world{ScenarioSpec{}};
  pass_until(world, 1000);
  const std::vector<Card> cards = cards_turned(world.red());
  ASSERT_EQ(cards.size(), 108U);
  const std::span first = std::span{cards}.first(54);
  const std::span second = std::span{cards}.last(54);
  const std::vector<Card> pack = full_pack(world.red().state().board.setting());
  EXPECT_TRUE(std::ranges::is_permutation(first, pack));
  EXPECT_TRUE(std::ranges::is_permutation(second, pack));
  EXPECT_FALSE(std::ranges::equal(first, pack));
  EXPECT_FALSE(std::ranges::equal(first, second));
}

TEST(Rule8, ThePackHasNoJokersOrOneOrTwoOfEachColour) {
  for (const int jokers : {0, 2, 4}) {
    World world{{.rules = fmt::format("jokers = {}; max_packs = 1", jokers)}};
    pass_until(world, 1000);
    const std::vector<Card> cards = cards_turned(world.red());
    EXPECT_EQ(std::ssize(cards), 52 + jokers);
    EXPECT_EQ(std::ranges::count(cards, wire::RED_JOKER), jokers / 2);
    EXPECT_EQ(std::ranges::count(cards, wire::BLACK_JOKER), jokers / 2);
  }
}

TEST(Rule9, EachRankGivesItsPoints) {
  World world{{.red = "Van B2 4; Main B2 4; Rear A2 4; Tail A2 4", .cards = plain_pack()}};
  for (const int ace : {4, 4, 1, 1}) {
    for (const int points : {ace, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 5}) {
      Peer& mover = world.side(side_of(world.red().table().card()));
      EXPECT_EQ(mover.points(), points) << card_code({}, mover.table().card());
      mover("end");
    }
  }
}

TEST(Rule9, PointsAreSplitAsTheSideLikes) {
  World world{{.red = "Van B2 4; Rear A2 4", .cards = "KH 2S"}};
  world.red()("move Van C1; move Rear B3; move Van D1; move Van E1");
  EXPECT_EQ(world.red().points(), 1);
  world.red()("move Rear C3");
  EXPECT_EQ(world.red().army(), "Van E1 4; Rear C3 4");
  EXPECT_EQ(world.red().card(), 2);
}

TEST(Rule9, AnAceMovesEachFormationOnce) {
  World world{{.red = "Van B2 4; Rear A2 4", .cards = "AH 2S"}};
  world.red()("move Van C2");
  EXPECT_EQ(world.red().refused("move Van D2").message(),
            "Van has finished for this card. You can move Rear, or end the card.");
  world.red()("move Rear B2");
  EXPECT_EQ(world.red().card(), 2);
}

TEST(Rule10, OneTwoAndThreeFreezeForFourThreeAndTwoCards) {
  for (const auto& [die, cards] : {std::pair{"1", 4}, {"2", 3}, {"3", 2}}) {
    World world{{.cards = "red-joker 2H 3H 4H 5H 6H", .dice = die}};
    EXPECT_EQ(world.red().card(), cards + 1);
    EXPECT_EQ(world.red().points(), 1);
  }
}

TEST(Rule10, FourLosesOnlyTheJoker) {
  World world{{.cards = "red-joker JH", .dice = "4"}};
  EXPECT_EQ(world.red().card(), 2);
  EXPECT_EQ(world.red().points(), 2);
}

TEST(Rule10, FiveIsANumberedCard) {
  World world{{.black = "Foe E2 4; Aid F2 4", .cards = "black-joker 2H", .dice = "5"}};
  EXPECT_EQ(world.black().points(), 1);
  world.black()("move Foe D2");
  EXPECT_EQ(world.black().card(), 2);
}

TEST(Rule10, SixIsAnAce) {
  World world{{.black = "Foe E2 4; Aid F2 4", .cards = "black-joker 2H", .dice = "6"}};
  EXPECT_EQ(world.black().points(), 2);
  world.black()("move Foe D2");
  EXPECT_EQ(world.black().refused("move Foe D1").code(), Refusal::FORMATION_FINISHED);
}

TEST(Rule11, AFreezeCountsCardsOfEitherColour) {
  World world{{.cards = "red-joker 2S 3S 2H 3H", .dice = "1"}};
  EXPECT_EQ(world.black().table().frozen().red(), 2);
  EXPECT_EQ(world.black().table().frozen().black(), 0);
  world.black()("end; end");
  EXPECT_EQ(world.red().card(), 5);
}

TEST(Rule11, TheJokerNeedNotCount) {
  World world{
      {.cards = "red-joker 2H 3H 4H 5H", .dice = "3", .rules = "freeze_counts_joker = false"}};
  EXPECT_EQ(world.red().card(), 4);
}

TEST(Rule11, AFreezeRunsAcrossAReshuffle) {
  World world{{.cards = plain_pack() + " black-joker red-joker 2H 3H 4H 5H", .dice = "4 1"}};
  pass_until(world, 53);
  EXPECT_EQ(world.red().card(), 58);
  EXPECT_EQ(world.red().table().pack(), 2);
  EXPECT_EQ(world.red().table().discards_size(), 4);
}

TEST(Rule11, ASecondJokerKeepsTheLongerFreeze) {
  const auto first_free_card = [](const std::string& dice) {
    World world{
        {.cards = "red-joker red-joker 2H 3H 4H 5H 6H", .dice = dice, .rules = "jokers = 4"}};
    EXPECT_EQ(world.scripted_dice_used(), 2);
    return world.red().card();
  };
  EXPECT_EQ(first_free_card("1 3"), 5);
  EXPECT_EQ(first_free_card("3 1"), 6);
  for (const char* wasted : {"3 4", "3 5", "3 6"}) {
    EXPECT_EQ(first_free_card(wasted), 3) << wasted;
  }
}

TEST(Rule12, UnusedPointsAreLost) {
  World world{{.cards = "KH 2H"}};
  world.red()("move Van C2; end");
  EXPECT_THAT(world.red().news(), HasSubstr("Red ends the card with 4 points unused."));
  EXPECT_EQ(world.red().points(), 1);
}

TEST(Rule12, ACardEndsByItselfWhenNoStepIsLegal) {
  World world{{.black = "Foe C2 4", .cards = "KH 2S", .dice = "4"}};
  world.red()("move Van C2");
  EXPECT_EQ(world.red().card(), 2);
}

}  // namespace
}  // namespace vedette::test
