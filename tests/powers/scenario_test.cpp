// What a scenario with listed sides may say, and the cards that it gets (powers rules 1 to 3).
#include <set>

#include "common/map/relations.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/pack.h"
#include "tests/support/powers_world.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string refusal_of(const std::string& text) {
  return failure_of([&text] { founding_of(text); });
}

TEST(ListedSides, ANinthIsRefused) {
  std::string text = powers_text({});
  for (int side = 4; side <= 9; ++side) {
    text += fmt::format("[[sides]]\nname = 'Tribe {}'\n", side);
  }
  EXPECT_THAT(refusal_of(text), HasSubstr("8"));
}

TEST(ListedSides, AMistakeIsRefusedWithItsCause) {
  EXPECT_THAT(refusal_of(powers_text({.treaties = "Rome Gaul peace; Gaul Rome war"})),
              HasSubstr("Rome and Gaul cannot have war here and peace on line"));
  EXPECT_THAT(refusal_of(powers_text({.treaties = "Rome Rome peace"})), HasSubstr("named twice"));
  EXPECT_THAT(refusal_of(powers_text({.treaties = "Rome Gual peace"})), HasSubstr("Gaul"));
  EXPECT_THAT(refusal_of(powers_text({.towns = "Ford C3 red"})), HasSubstr("Rome"));
  EXPECT_THAT(refusal_of(powers_text({}) + "[red]\nname = 'West'\n"), HasSubstr("[[sides]]"));
}

TEST(ListedSides, EachHasASuitAndAJoker) {
  const wire::Setting setting = founding_of(powers_text({})).scenario().setting();
  const std::vector<Card> pack = full_pack(setting);
  EXPECT_EQ(std::set(pack.begin(), pack.end()).size(), 42U);
  for (const Side side : sides_of(setting)) {
    EXPECT_EQ(std::ranges::count(pack, side, [](Card card) { return side_of(card); }), 14);
  }
}

TEST(ListedSides, ANameStandsWhereRedDoes) {
  PowersWorld game{{.cards = "egypt:K"}};
  EXPECT_EQ(game.egypt.points(), 5);
  game.umpire("as Egypt move Chariots C5; relocate gaul Warband G3 why; town Roma Egypt why");
  EXPECT_EQ(game.egypt.army(), "Chariots C5 6");
  EXPECT_EQ(game.gaul.army(), "Warband G3 4 2");
  EXPECT_EQ(game.umpire.owner("A1"), "Egypt");
}

TEST(OneEach, ARoundIsPlayedHighestFirst) {
  PowersWorld game{
      {.cards = "Rome:2 Gaul:K Egypt:9 Rome:A Gaul:3 Egypt:3", .rules = "deal = 'one-each'"}};
  std::vector<Side> order;
  for (int card = 0; card < 6; ++card) {
    order.push_back(side_of(game.umpire.table().card()));
    game.world.side(order.back())("end");
  }
  EXPECT_THAT(
      order, ElementsAre(wire::BLACK, wire::THIRD, wire::RED, wire::RED, wire::BLACK, wire::THIRD));
}

TEST(OneEach, ATurnIsStillOneRoundWhenASideIsOut) {
  PowersWorld game{{.cards = "Rome:K Gaul:Q Egypt:J", .rules = "deal = 'one-each';jokers = 0"}};
  game.egypt("resign");
  std::vector<int> turns;
  for (int card = 0; card < 6; ++card) {
    turns.push_back(game.umpire.table().turn().number());
    game.world.side(side_of(game.umpire.table().card()))("end");
  }
  EXPECT_THAT(turns, ElementsAre(1, 1, 2, 2, 3, 3));
}

TEST(OneEach, TwoSidesHaveOneCardEachInEveryRound) {
  World world{{.rules = "deal = 'one-each'; jokers = 0; max_packs = 2"}};
  int rounds = 0;
  for (; !world.umpire().table().has_ending(); ++rounds) {
    const Side first = side_of(world.umpire().table().card());
    world.side(first)("end");
    world.side(other_colour(first))("end");
  }
  EXPECT_EQ(rounds, 52);
}

}  // namespace
}  // namespace vedette::test
