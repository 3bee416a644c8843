// Campaign rule 23, on a clock that the test owns; and who is told as time passes.

#include <gmock/gmock.h>

#include "client/seat/text/monitor_text.h"
#include "common/rulebook/house_rules.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

using std::chrono::hours;
using std::chrono::seconds;

constexpr const char* kTwoDays =
    "pace = 'orders'; cards_per_run = 2; deadline = '48h'; battles = 'table'";

TEST(Deadlines, AreReadAsPeopleWriteThem) {
  const auto read = [](const std::string& text) {
    wire::Rules rules;
    return set_house_rule(rules, mode_of(wire::Setting{}), "deadline", text) ? -1
                                                                             : rules.deadline();
  };
  for (const char* text :
       {"48h", "48 hours", "48hrs", "2d", "2 Days", "2880m", "2880 mins", "172800s"}) {
    EXPECT_EQ(read(text), 172'800) << text;
  }
  for (const char* text :
       {"48", "h", "0h", "-1h", "1.5d", "91d", "2 months", "99999999999d", "1d12h"}) {
    EXPECT_EQ(read(text), -1) << text;
  }
  EXPECT_EQ(read("none"), 0);
}

TEST(Deadlines, StartARunWhenTheyPassAndNotBefore) {
  World world{{.cards = "2H 3H 4H 5H", .rules = kTwoDays}};
  world.red()("seal");
  world.pass_time(hours{48} - seconds{1});
  EXPECT_EQ(world.red().card(), 0);
  EXPECT_EQ(client::wait_text(world.umpire().picture().monitor.waits(0),
                              from_seconds(world.red().table().deadline().due())),
            "Black to seal its orders, for 2 days");
  world.pass_time(seconds{1});
  EXPECT_EQ(world.red().card(), 2);
  EXPECT_THAT(world.black().news(), HasSubstr("The deadline has passed."));
}

TEST(Deadlines, StandStillDuringAPause) {
  World world{{.cards = "2H 3H", .rules = kTwoDays}};
  world.pass_time(hours{10});
  world.umpire()("pause");
  world.pass_time(hours{500});
  world.restart();
  world.umpire()("resume");
  world.pass_time(hours{37});
  EXPECT_EQ(world.red().card(), 0);
  world.pass_time(hours{1});
  EXPECT_EQ(world.red().card(), 2);
}

TEST(Deadlines, MakeOneRunHoweverLongTheServerWasOff) {
  World world{{.cards = "2H 3H 4H 5H", .rules = kTwoDays}};
  for (Peer* peer : {&world.red(), &world.black(), &world.umpire()}) {
    peer->disconnect();
  }
  world.restart();
  world.pass_time(hours{1000});
  world.pass_time(hours{1});
  world.red().connect();
  EXPECT_EQ(world.red().card(), 2);
}

TEST(Deadlines, NeverTimeOutAResult) {
  World world{{.black = "Foe C2 4", .cards = "2H 3H 4H 5H", .dice = "4", .rules = kTwoDays}};
  world.red()("march Van C2; stance Van bold");
  world.pass_time(hours{48});
  world.pass_time(hours{1000});
  EXPECT_EQ(world.red().table().phase(), wire::Table::BATTLES);
  world.black()("concede 1");
  world.pass_time(hours{47});
  EXPECT_EQ(world.red().card(), 2);
}

TEST(Deadlines, PlayOnlyTheWaitingCardInLivePlay) {
  World world{
      {.red = "Van A1 4", .black = "Foe F3 4", .cards = "JH 2H 3H", .rules = "deadline = '90s'"}};
  world.red()("march Van F1");
  world.pass_time(seconds{90});
  EXPECT_EQ(world.red().army(), "Van C1 4");
  EXPECT_EQ(world.red().card(), 2);
  world.umpire()("rule deadline 10m");
  world.pass_time(seconds{599});
  world.umpire()("rule deadline none");
  world.pass_time(hours{1});
  EXPECT_EQ(world.red().card(), 2);
}

TEST(Deadlines, AreKeptOnceTheDiskWorksAgain) {
  World world{{.cards = "2H 3H", .rules = kTwoDays}};
  world.hold_commits(true);
  world.pass_time(hours{48});
  world.fail_commit();
  world.hold_commits(false);
  world.pass_time(seconds{1});
  EXPECT_EQ(world.red().card(), 0);
  world.pass_time(seconds{60});
  EXPECT_EQ(world.red().card(), 2);
}

TEST(Notices, TellOfANearDeadlineOnceThenOfTheRunAndItsBattle) {
  World world{{.black = "Foe C2 4", .cards = "2H 3H", .dice = "4", .rules = kTwoDays}};
  world.red()("march Van C2; stance Van bold; seal");
  const auto turns = static_cast<std::ptrdiff_t>(world.turns().size());
  world.pass_time(hours{36});
  world.restart();
  world.pass_time(hours{1});
  world.pass_time(hours{11});
  EXPECT_THAT(world.notices(),
              ElementsAre(StartsWith("Orders are wanted from Red and Black by "),
                          StartsWith("The deadline is near. Orders are wanted from Black by "),
                          "The deadline has passed. Run 1 has been played: cards 1 to 2. Battle 1 "
                          "waits for the table."));
  EXPECT_THAT(Lines(world.turns().begin() + turns, world.turns().end()),
              ElementsAre(EndsWith("|black|orders|0|deadline"), EndsWith("|black|battles|2|run"),
                          EndsWith("|red|battles|2|run"), EndsWith("|umpire|battles|2|run")));
}

TEST(Notices, WaitUntilWhatTheyTellOfIsStored) {
  World world{{.cards = "2H 3H", .rules = kTwoDays}};
  world.hold_commits(true);
  world.pass_time(hours{48});
  world.fail_commit();
  EXPECT_THAT(world.notices(), Not(Contains(HasSubstr("Run 1"))));
}

}  // namespace
}  // namespace vedette::test
