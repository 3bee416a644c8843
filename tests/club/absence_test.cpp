// Being away at the orders pace, missing deadlines, and how long a run is.

#include <gmock/gmock.h>

#include "tests/support/testing.h"
#include "tests/support/web_page.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

using std::chrono::days;

ScenarioSpec two_marshals() {
  return {.red = "Van B2 4 command='Ney'; Rear A1 4 command='Soult'",
          .rules = "pace = 'orders'; cards_per_run = 2; deadline = '2d'; jokers = 0"};
}

TEST(AwayOnOrders, CountsAsSealedUntilTheSeatIsBack) {
  World world{two_marshals()};
  world.seat("Ney")("away");
  for (int run = 1; run <= 3; ++run) {
    EXPECT_THAT(client::duties_of(world.seat("Ney").state()), IsEmpty());
    world.seat("Soult")("seal");
    world.black()("seal");
    EXPECT_EQ(world.red().table().runs(), run);
    world.restart();
  }
  EXPECT_THAT(world.seat("Ney").refused("unseal").message(), HasSubstr("away off"));
  EXPECT_THAT(join(world.seat("Ney")("dispatch").text, " "), HasSubstr("cards 1 to 6"));
  world.seat("Soult")("seal");
  world.seat("Ney")("away off");
  world.black()("seal");
  EXPECT_EQ(world.red().table().runs(), 3);
  world.seat("Ney")("seal");
  EXPECT_EQ(world.red().table().runs(), 4);
}

TEST(AwayOnOrders, PlaysNoRunsByItselfWhenNobodyIsThere) {
  World world{two_marshals()};
  world.red()("away");
  world.black()("away");
  EXPECT_EQ(world.red().table().runs(), 0);
  for (int deadline = 0; deadline < 5; ++deadline) {
    world.pass_time(days{2});
  }
  EXPECT_EQ(world.red().table().runs(), 2);
  EXPECT_TRUE(world.red().table().paused());
}

TEST(AwayOnOrders, LeavesTheBotWaitingForTheDeadline) {
  World world{two_marshals()};
  world.black()("away");
  world.umpire()("seat bot Ney; seat bot Soult");
  EXPECT_EQ(world.red().table().runs(), 0);
  world.pass_time(days{2});
  EXPECT_EQ(world.red().table().runs(), 1);
}

TEST(MissedDeadlines, AreToldToTheUmpireAloneWhoIsOfferedTheBotOrANewSlip) {
  World world{two_marshals()};
  const auto miss_one = [&world] {
    world.seat("Soult")("seal");
    world.black()("seal");
    world.pass_time(days{2});
  };
  const auto flagged = [&world] {
    Strings found;
    for (const Json& seat :
         WebPage{world.umpire()}.new_parts().at("umpire").at("seats").get<std::vector<Json>>()) {
      for (const Json& action :
           seat.at("needsAttention") == true ? seat.at("actions") : Json::array()) {
        found.push_back(action.at("line"));
      }
    }
    return found;
  };
  miss_one();
  EXPECT_THAT(flagged(), IsEmpty());
  world.restart();
  miss_one();
  EXPECT_THAT(world.umpire().news(),
              HasSubstr("Ney missed 2 deadlines in a row. You can give the seat to the bot"));
  EXPECT_THAT(flagged(), ElementsAre("seat bot Ney", "seat reissue Ney", "seat revoke Ney"));
  EXPECT_THAT(world.black().news() + world.red().news(), Not(HasSubstr("missed")));

  world.umpire()("seat bot Ney");
  EXPECT_THAT(flagged(), IsEmpty());
  world.seat("Soult")("seal");
  world.black()("seal");
  EXPECT_EQ(world.red().table().runs(), 3);
}

TEST(MissedDeadlines, AreCountedOnlyInARow) {
  World world{two_marshals()};
  world.add_seat("black", "Aide");
  world.red()("seal");
  world.pass_time(days{2});
  world.black()("seal");
  world.pass_time(days{2});
  world.red()("seal");
  world.pass_time(days{2});
  EXPECT_THAT(world.umpire().news(),
              AllOf(HasSubstr("Black missed the deadline."), Not(HasSubstr("in a row"))));
}

TEST(ShortestRun, IsPlayedBeforeBattlesStopTheCards) {
  const auto cards_played = [](const std::string& rule) {
    World world{{.red = "Van B2 9",
                 .black = "Foe C2 4",
                 .cards = "2H 3H 4H 5H 6H 7H 8H 9H",
                 .dice = "4",
                 .rules = "pace = 'orders'; cards_per_run = 8; battles = 'table'" + rule}};
    world.red()("stance Van bold; march Van D2; seal");
    world.black()("seal");
    EXPECT_EQ(world.red().table().phase(), wire::Table::BATTLES);
    return world.red().card();
  };
  EXPECT_EQ(cards_played(""), 2);
  EXPECT_EQ(cards_played("; min_cards_per_run = 6"), 6);
  EXPECT_EQ(cards_played("; min_cards_per_run = 20"), 8);
  EXPECT_EQ(cards_played("; min_cards_per_run = 6; max_battles = 1"), 2);
}

}  // namespace
}  // namespace vedette::test
