// Campaign rule 23 for a deadline at the same time each week, and the umpire's extensions. The
// world's clock starts on Friday 15 January 2027, at 08:00 UTC.

#include <gmock/gmock.h>

#include "client/seat/club/calendar_file.h"
#include "common/rulebook/deadlines.h"
#include "common/rulebook/house_rules.h"
#include "common/rulebook/time_zones.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

using std::chrono::days, std::chrono::hours, std::chrono::minutes, std::chrono::seconds;

ScenarioSpec on_thursdays(const std::string& zone = "Europe/London") {
  return {.rules = fmt::format("pace = 'orders'; cards_per_run = 1; jokers = 0; "
                               "deadline = 'Thursday 19:00'; time_zone = '{}'",
                               zone)};
}

std::string due_text(World& world) {
  return utc_text(from_seconds(world.red().table().deadline().due()));
}

/// One side seals, so that the campaign does not pause for want of players.
void wait_for_deadline(World& world) {
  world.red()("seal");
  world.pass_time(from_seconds(world.red().table().deadline().due()) - world.now());
}

TEST(WeeklyDeadlines, AreReadAsPeopleWriteThem) {
  const auto read = [](const std::string& text) {
    wire::Rules rules;
    rules.set_time_zone("UTC");
    return set_deadline(rules, text) ? "refused" : deadline_value(rules) + " " + rules.time_zone();
  };
  for (const char* text : {"Thursday 19:00", "thu 19.00", "Thurs 7pm", "every Thursday at 7 pm",
                           "Thursdays, 7:00 PM"}) {
    EXPECT_EQ(read(text), "Thursday 19:00 UTC") << text;
  }
  EXPECT_EQ(read("Sunday 12am america/new_york"), "Sunday 00:00 America/New_York");
  for (const char* text : {"Thursday", "Thursday 7", "Thursday 24:00", "Thursday 13pm", "T 19:00",
                           "Thursday 19:60", "Thursday 19:00 Europe/Lundun"}) {
    EXPECT_EQ(read(text), "refused") << text;
  }
}

TEST(WeeklyDeadlines, NeedATimeZone) {
  World world{{.rules = "pace = 'orders'"}};
  EXPECT_THAT(world.umpire().refused("rule deadline Thursday 19:00").message(),
              HasSubstr("time zone"));
  EXPECT_THAT(world.umpire().refused("rule time_zone london").message(),
              HasSubstr(R"(Did you mean "Europe/London"?)"));
  world.umpire()("rule time_zone europe/paris; rule deadline Thursday at 7 pm as we agreed");
  EXPECT_EQ(due_text(world), "2027-01-21T18:00:00Z");
  EXPECT_THAT(world.red().news(),
              HasSubstr("deadline is now Thursday 19:00. Umpire's reason: as we agreed"));
  EXPECT_THAT(world.notices().back(), HasSubstr("by Thu 21 Jan 19:00 CET."));
  world.umpire().refused("rule time_zone none");
  EXPECT_THAT(world.umpire().refused("rule deadline Thu 25:00").message(),
              EndsWith(R"(not "thu 25:00".)"));
  world.umpire()("rule deadline 2 days");
  EXPECT_EQ(due_text(world), "2027-01-17T08:00:00Z");
}

TEST(WeeklyDeadlines, KeepTheirHourThroughBothChangesOfTheClocks) {
  World world{on_thursdays()};
  Strings dues;
  for (int week = 0; week < 43; ++week) {
    dues.push_back(due_text(world));
    wait_for_deadline(world);
    ASSERT_EQ(world.red().table().runs(), week + 1);
  }
  EXPECT_EQ(dues[0], "2027-01-21T19:00:00Z");
  EXPECT_EQ(dues[9], "2027-03-25T19:00:00Z");
  EXPECT_EQ(dues[10], "2027-04-01T18:00:00Z");
  EXPECT_EQ(dues[40], "2027-10-28T18:00:00Z");
  EXPECT_EQ(dues[41], "2027-11-04T19:00:00Z");
}

TEST(WeeklyDeadlines, FallOnceInAnHourThatIsSkippedOrRepeated) {
  const auto next = [](const std::string& deadline, int month, unsigned day) {
    wire::Rules rules;
    EXPECT_EQ(set_deadline(rules, deadline), std::nullopt);
    return utc_text(next_deadline(
        rules, std::chrono::sys_days{std::chrono::year{2027} / month / static_cast<int>(day)}));
  };
  EXPECT_EQ(next("Sunday 01:30 Europe/London", 3, 26), "2027-03-28T01:00:00Z");
  EXPECT_EQ(next("Sunday 01:30 Europe/London", 10, 29), "2027-10-31T01:30:00Z");
  EXPECT_EQ(next("Monday 19:00 Australia/Sydney", 3, 28), "2027-03-29T08:00:00Z");
  EXPECT_EQ(next("Monday 19:00 Australia/Sydney", 4, 3), "2027-04-05T09:00:00Z");
}

TEST(WeeklyDeadlines, EveryZoneCanBeUsed) {
  ASSERT_GT(time_zone_names().size(), 300U);
  for (const std::string& zone : time_zone_names()) {
    EXPECT_EQ(from_local(to_local(World::kStart, zone), zone), World::kStart) << zone;
  }
}

TEST(WeeklyDeadlines, DoNotDriftWhenTheSidesSealEarly) {
  World world{on_thursdays()};
  world.pass_time(days{2});
  world.red()("seal");
  world.black()("seal");
  EXPECT_EQ(due_text(world), "2027-01-21T19:00:00Z");
  // Nobody could write new orders in the ten minutes that are then left.
  world.pass_time(days{4} + hours{10} + minutes{50});
  world.red()("seal");
  world.black()("seal");
  EXPECT_EQ(due_text(world), "2027-01-28T19:00:00Z");
}

TEST(WeeklyDeadlines, MoveOnlyIfTheyPassWhileTheServerIsOffOrPaused) {
  World world{on_thursdays()};
  world.switch_off_for(days{6} + hours{10});
  world.umpire()("pause");
  world.pass_time(minutes{5});
  world.umpire()("resume");
  EXPECT_EQ(due_text(world), "2027-01-21T19:00:00Z");
  world.pass_time(minutes{54});
  world.switch_off_for(minutes{2});
  world.pass_time(seconds{1});
  EXPECT_EQ(world.red().table().runs(), 1);

  world.switch_off_for(days{8});
  world.pass_time(seconds{1});
  EXPECT_EQ(due_text(world), "2027-02-04T19:00:00Z");
  world.umpire()("pause");
  world.pass_time(days{8});
  world.umpire()("resume");
  EXPECT_EQ(due_text(world), "2027-02-11T19:00:00Z");
  EXPECT_EQ(world.red().table().runs(), 1);
}

TEST(Extensions, MoveOneDeadlineAndNotTheNext) {
  World world{on_thursdays()};
  world.umpire()("extend 1d");
  EXPECT_THAT(world.black().news(), HasSubstr("The umpire extends the deadline to "));
  EXPECT_THAT(
      world.notices().back(),
      HasSubstr(
          "extended the deadline. Orders are wanted from Red and Black by Fri 22 Jan 19:00 GMT."));
  world.restart();
  wait_for_deadline(world);
  EXPECT_EQ(utc_text(world.now()), "2027-01-22T19:00:00Z");
  EXPECT_EQ(due_text(world), "2027-01-28T19:00:00Z");
}

TEST(Extensions, CoverAHolidayEvenIfTheSidesSealAndTheClocksChange) {
  World world{on_thursdays()};
  world.umpire()("extend 11 weeks");
  world.red()("seal");
  world.black()("seal");
  EXPECT_EQ(due_text(world), "2027-04-08T18:00:00Z");
  world.umpire()("extend off");
  EXPECT_EQ(due_text(world), "2027-01-21T19:00:00Z");
  world.umpire().refused("extend off");
}

TEST(Extensions, OutlastAPauseAndARestartWhenTheDeadlineIsALength) {
  World world{{.rules = "pace = 'orders'; deadline = '2 days'"}};
  world.umpire()("extend 1 week; pause");
  world.pass_time(days{1});
  world.umpire()("extend 12h; resume");
  world.switch_off_for(hours{3});
  world.pass_time(seconds{1});
  EXPECT_EQ(due_text(world), "2027-01-25T23:00:00Z");
  for (const char* bad : {"extend", "extend 0d", "extend soon", "extend 91d"}) {
    world.umpire().refused(bad);
  }
  World untimed{{}};
  EXPECT_EQ(untimed.umpire().refused("extend 1d").message(), "This campaign has no deadline.");
}

TEST(CalendarFiles, HaveTheComingWeeksAndKeepANameAsText) {
  World world{on_thursdays()};
  const std::vector<Time> dues = client::coming_deadlines(world.red().state(), world.now());
  const std::string file =
      client::calendar_file("War, and;\nEND:VEVENT " + repeat("é", 60), dues, world.now());
  EXPECT_EQ(dues.size(), 12U);
  EXPECT_THAT(
      file,
      AllOf(HasSubstr("DTSTART:20270325T190000Z\r\n"), HasSubstr("DTSTART:20270401T180000Z\r\n"),
            HasSubstr(R"(SUMMARY:War\, and\; END:VEVENT)"), EndsWith("END:VCALENDAR\r\n")));
  for (const std::string& line : split(file, '\n')) {
    EXPECT_TRUE(line.size() <= 76 && is_utf8(line)) << line;
  }
}

}  // namespace
}  // namespace vedette::test
