// Campaign rule 23, on a clock that the test owns; and who is told as time passes.

#include <gmock/gmock.h>

#include "client/seat/text/monitor_text.h"
#include "client/seat/text/situation_text.h"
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
  EXPECT_EQ(client::wait_text(world.umpire().state().board, world.umpire().state().monitor.waits(0),
                              from_seconds(world.red().table().deadline().due())),
            "Black to seal orders, for 2 days");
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

Time due_in(World& world) {
  return from_seconds(world.red().table().deadline().due());
}

/// Passes the time, and checks that the next run comes at its very end.
void expect_run_after(World& world, seconds time) {
  const int runs = world.red().table().runs();
  world.pass_time(time - seconds{1});
  EXPECT_EQ(world.red().table().runs(), runs);
  world.pass_time(seconds{1});
  EXPECT_EQ(world.red().table().runs(), runs + 1);
}

TEST(Deadlines, AreKeptThoughNobodyIsConnected) {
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

TEST(Deadlines, DoNotCountTimeWhenTheServerWasOff) {
  World world{{.rules = kTwoDays}};
  world.pass_time(hours{10});
  world.switch_off_for(hours{1000});
  EXPECT_THAT(world.black().news(), HasSubstr("The server was off"));
  EXPECT_THAT(world.notices().back(), HasSubstr("deadline has moved. Orders are wanted from Red"));
  world.pass_time(hours{8});
  const std::size_t notices = world.notices().size();
  world.switch_off_for(seconds{20});
  EXPECT_EQ(world.notices().size(), notices);
  expect_run_after(world, hours{30});
}

TEST(Deadlines, AreMovedOnceThoughTheServerStopsOrTheDiskFailsMeanwhile) {
  World world{{.rules = kTwoDays}};
  world.pass_time(hours{10});
  world.hold_commits(true);
  world.switch_off_for(hours{100});
  world.fail_commit();
  world.hold_commits(false);
  world.switch_off_for(hours{100});
  world.hold_commits(true);
  world.set_clock(hours{100});
  world.fail_commit();
  world.hold_commits(false);
  world.pass_time(seconds{60});
  world.red().connect();
  expect_run_after(world, hours{38} - seconds{60});
}

TEST(Deadlines, ThatPassedWithNoRecordOfWhenTheServerStoppedStartAgain) {
  World stopped{{.rules = kTwoDays}};
  const Time due = due_in(stopped);
  World world{stopped.storage(), due + hours{1000}};
  world.pass_time({});
  const Peer& red = world.take_seat(stopped.red().code());
  EXPECT_EQ(red.table().runs(), 0);
  EXPECT_EQ(from_seconds(red.table().deadline().due()), due + hours{1048});
}

TEST(Deadlines, AreNotStrandedByAClockThatWasBrieflyFast) {
  constexpr std::chrono::days kYear{365};
  World world{{.rules = kTwoDays}};
  world.pass_time(hours{10});
  world.set_clock(kYear);
  world.pass_time(hours{1});
  world.set_clock(-kYear);
  expect_run_after(world, hours{37});

  world.set_clock(kYear);
  world.red()("seal");
  world.black()("seal");
  world.switch_off_for(-kYear);
  expect_run_after(world, hours{48});
}

TEST(Deadlines, ThatWereStoredAYearAwayComeBack) {
  World fast{{.rules = kTwoDays}};
  const Time now = due_in(fast) - std::chrono::days{365};
  World world{fast.storage(), now};
  world.pass_time({});
  EXPECT_EQ(from_seconds(world.take_seat(fast.red().code()).table().deadline().due()),
            now + hours{48});
}

void miss_deadlines(World& world, int count) {
  for (int missed = 0; missed < count; ++missed) {
    world.pass_time(hours{48});
  }
}

TEST(Notices, AreStoredInTheCommitThatCausesThem) {
  World world{{.rules = kTwoDays}};
  EXPECT_THAT(world.storage().notices(), ElementsAre(HasSubstr("Orders are wanted")));
  for (const bool is_stored : {false, true}) {
    world.hold_commits(true);
    world.umpire().send(world.umpire().request_for("pause"));
    // The server never learns what became of this commit, as when it is killed.
    world.fail_commit(is_stored);
    world.hold_commits(false);
    world.restart();
    EXPECT_EQ(world.storage().notices().size(), is_stored ? 2U : 1U);
  }
  EXPECT_EQ(world.storage().notices().back(), "The umpire has paused the campaign.");
}

TEST(Abandonment, PausesAfterTwoRunsUntilAPlayerSealsThoughThereIsNoUmpire) {
  World world{founding_of(scenario_text({.rules = kTwoDays})), 1, false};
  world.red()("ready");
  world.black()("ready");
  miss_deadlines(world, 1);
  world.restart();
  miss_deadlines(world, 5);
  EXPECT_EQ(world.red().table().runs(), 2);
  EXPECT_TRUE(world.red().table().paused());
  EXPECT_THAT(world.notices().back(),
              AllOf(HasSubstr("Run 2 has been played"),
                    EndsWith("Nobody sealed for two runs, so the campaign is paused until "
                             "somebody does.")));
  const client::ClientState& black = world.black().state();
  EXPECT_THAT(client::situation_text(black.board, black.view, black.seat),
              AllOf(HasSubstr("Nobody sealed"), Not(HasSubstr("umpire"))));

  world.restart();
  world.red()("stance Van cautious");
  EXPECT_TRUE(world.black().table().paused());
  world.red()("seal");
  EXPECT_FALSE(world.black().table().paused());
  EXPECT_THAT(world.notices().back(),
              HasSubstr("pause has ended. Orders are wanted from Black by"));
  expect_run_after(world, hours{48});
  miss_deadlines(world, 5);
  EXPECT_EQ(world.red().table().runs(), 5);
}

TEST(Abandonment, IsNotOnePlayersAbsence) {
  World world{{.red = "Van A1 4 command='Ney'; Rear A2 4 command='Soult'", .rules = kTwoDays}};
  for (int run = 0; run < 3; ++run) {
    miss_deadlines(world, 1);
    world.seat("Ney")("seal");
    miss_deadlines(world, 1);
  }
  EXPECT_EQ(world.red().table().runs(), 6);
  EXPECT_FALSE(world.red().table().paused());
}

TEST(Abandonment, IsEndedByTheUmpire) {
  for (const char* ruling :
       {"resume", "run", "rule deadline 3d", "rule deadline none", "rule pace live"}) {
    World world{{.rules = kTwoDays}};
    miss_deadlines(world, 3);
    ASSERT_TRUE(world.red().table().paused());
    world.umpire()(ruling);
    EXPECT_FALSE(world.red().table().paused()) << ruling;
    EXPECT_EQ(world.red().table().deadline().has_due(),
              world.red().state().board.rules().has_deadline())
        << ruling;
  }
}

TEST(Abandonment, OutlastsARestore) {
  World world{{.rules = kTwoDays}};
  miss_deadlines(world, 2);
  world.restore_to(world.storage().stored().size());
  EXPECT_TRUE(world.red().table().paused());
  world.red()("seal");
  EXPECT_FALSE(world.red().table().paused());
}

TEST(Abandonment, PausesLivePlayAfterARunsWorthOfCards) {
  World world{{.cards = "2H 2S 3H 3S 4H 4S 5H 5S", .rules = "deadline = '48h'; cards_per_run = 3"}};
  miss_deadlines(world, 1);
  world.black()("end");
  miss_deadlines(world, 9);
  EXPECT_EQ(world.red().card(), 6);
  EXPECT_TRUE(world.red().table().paused());
  EXPECT_NE(world.black().steps(), "");
  world.black()("end");
  EXPECT_FALSE(world.red().table().paused());
  expect_run_after(world, hours{48});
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

TEST(Deadlines, AreTypedInTwoWordsWithoutQuotes) {
  World world{{}};
  for (const auto& [typed, count] : {std::pair{"2 days", 2},
                                     {"1 week", 7},
                                     {"2 weeks for the holiday", 14},
                                     {"3d days off", 3}}) {
    world.umpire()(fmt::format("rule deadline {}", typed));
    EXPECT_EQ(seconds{world.red().state().board.rules().deadline()}, count * hours{24}) << typed;
  }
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
  EXPECT_THAT(Strings(world.turns().begin() + turns, world.turns().end()),
              ElementsAre(EndsWith("|black|orders|0|deadline"), EndsWith("|black|battles|2|run"),
                          EndsWith("|red|battles|2|run"), EndsWith("|umpire|battles|2|run")));
}

TEST(Notices, TellOfEachChangeToTheDeadlineButDoNotRunTheTurnProgram) {
  World world{{.rules = kTwoDays}};
  const auto told = static_cast<std::ptrdiff_t>(world.notices().size());
  world.umpire()("rule deadline 3d; pause; resume; rule deadline none");
  EXPECT_THAT(
      Strings(world.notices().begin() + told, world.notices().end()),
      ElementsAre(
          StartsWith("The umpire has changed the deadline to 3 days. Orders are wanted from Red "
                     "and Black by "),
          "The umpire has paused the campaign.",
          StartsWith(
              "The umpire has resumed the campaign. Orders are wanted from Red and Black by "),
          "The umpire has removed the deadline. Orders are wanted from Red and Black."));
  EXPECT_THAT(world.turns(), Not(Contains(EndsWith("changed"))));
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
