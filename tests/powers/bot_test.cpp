// How the bot deals with treaties.
#include "tests/support/bots.h"
#include "tests/support/powers_world.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Returns how Gaul's bot wants to stand with Rome, once Rome has offered it that.
wire::Relation answer_of_gaul(const PowersSpec& spec, const std::string& offer) {
  const PowersWorld game{spec};
  game.rome("treaty Gaul " + offer);
  const wire::Order order = bot_order(game.gaul.state()).value();
  EXPECT_EQ(order.treaty().with(), wire::RED);
  return order.treaty().relation();
}

TEST(BotAndTreaties, AcceptsFromASideThatIsNotAheadOfEveryone) {
  EXPECT_EQ(answer_of_gaul({.cards = "Egypt:2"}, "peace"), wire::PEACE);
  EXPECT_EQ(answer_of_gaul({.cards = "Egypt:2"}, "alliance"), wire::ALLIANCE);
  EXPECT_EQ(answer_of_gaul({.cards = "Egypt:2", .towns = "Ford D4 Rome"}, "alliance"), wire::WAR);
}

TEST(BotAndTreaties, LeavesTheTownsOfASideAtPeaceAlone) {
  PowersWorld game{
      {.treaties = "Rome Gaul peace", .rules = "max_packs = 1", .towns = "Ford F2 Rome"}};
  while (!game.umpire.table().has_ending()) {
    if (const std::optional<wire::Order> order = bot_order(game.gaul.state())) {
      wire::Request request;
      *request.mutable_order() = *order;
      ASSERT_FALSE(game.gaul.send(request).value().has_refusal());
    } else {
      (client::is_wanted(game.rome.state()) ? game.rome : game.egypt)("end");
    }
  }
  EXPECT_EQ(game.umpire.owner("F2"), "Rome");
  EXPECT_EQ(game.umpire.table().treaties_size(), 1);
}

}  // namespace
}  // namespace vedette::test
