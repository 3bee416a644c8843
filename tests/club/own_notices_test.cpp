// The notices that a player asks for. tests/web/own_notices.test.mjs sends them for real.

#include <gmock/gmock.h>

#include "server/notify/mail.h"
#include "server/store/database.h"
#include "server/store/notice_queue.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

using std::chrono::hours;

std::string number_sent(World& world) {
  const Strings sent = world.take_own_notices();
  EXPECT_THAT(sent, ElementsAre(HasSubstr("Your confirmation number is ")));
  return sent.at(0).substr(sent.at(0).find(" is ") + 4, std::string_view{"0000 0000 0000"}.size());
}

void subscribe(World& world, Peer& peer, const std::string& address) {
  peer("notify email " + address);
  peer("notify confirm " + number_sent(world));
}

ScenarioSpec by_the_week() {
  return {.rules =
              "pace = 'orders'; cards_per_run = 1; jokers = 0; deadline = 'Thursday 19:00 "
              "Europe/Paris'"};
}

TEST(OwnNotices, GoNowhereUntilTheAddressIsConfirmedNorAfterItIsWithdrawn) {
  World world{by_the_week()};
  EXPECT_THAT(world.red().refused("notify email anne@example.org").message(),
              HasSubstr("has not set up"));
  world.offer_notices();
  world.red()("notify email anne@example.org");
  const std::string number = number_sent(world);
  world.black()("say hello");
  world.red().refused("notify confirm 1234");
  world.black().refused("notify confirm " + number);
  world.restart();
  EXPECT_THAT(world.take_own_notices(), IsEmpty());

  world.red()("notify confirm " + number);
  EXPECT_THAT(world.take_own_notices(),
              ElementsAre("anne@example.org: Your orders are wanted by Thu 21 Jan 19:00 CET."));
  world.red()("notify off");
  world.black()("say hello");
  world.pass_time(hours{24 * 7});
  EXPECT_THAT(world.take_own_notices(), IsEmpty());
}

TEST(OwnNotices, TellOfEachRunAndOfANearDeadlineOnlyThoseWhoAreAwaited) {
  World world{by_the_week()};
  world.offer_notices();
  subscribe(world, world.red(), "red@example.org");
  world.take_own_notices();
  subscribe(world, world.black(), "black@example.org");
  world.take_own_notices();
  world.red()("seal");
  world.restart();
  world.pass_time(hours{24 * 5 + 12});
  EXPECT_THAT(world.take_own_notices(),
              ElementsAre(StartsWith("black@example.org: The deadline is near. Your orders")));
  world.black()("notify only deadline, messages");
  world.pass_time(hours{24});
  EXPECT_THAT(world.take_own_notices(),
              ElementsAre("red@example.org: Your orders are wanted by Thu 28 Jan 19:00 CET."));
}

TEST(OwnNotices, TellOfBattlesAndMessagesAndNothingAboutThem) {
  const auto world = one_battle();
  world->offer_notices();
  subscribe(*world, world->black(), "b@example.org");
  EXPECT_THAT(world->take_own_notices(), ElementsAre("b@example.org: A battle waits for you."));
  world->red()("result 1 winner red; result 1 send; tell side secret; tell umpire secret");
  EXPECT_THAT(world->take_own_notices(),
              ElementsAre("b@example.org: A result waits for your answer."));
  world->red()("whisper black one; whisper black two");
  world->pass_time(hours{1});
  world->black()("say mine");
  world->umpire()("tell black three");
  EXPECT_THAT(world->take_own_notices(), ElementsAre("b@example.org: You have a message.",
                                                     "b@example.org: You have a message."));
}

TEST(OwnNotices, TakeNoUrlAndOnlySoManyAddressesADay) {
  World world{by_the_week()};
  world.offer_notices();
  for (const char* bad : {"https://example.org/hook", "anne", "a@example.org, b@example.org",
                          "a@example.org>", "Anne <a@example.org>"}) {
    EXPECT_EQ(world.red().refused(std::string{"notify email "} + bad).code(), Refusal::BAD_REQUEST);
  }
  EXPECT_THAT(
      world.red()("notify ntfy").text,
      ElementsAre(testing::ContainsRegex("https://ntfy.example.org/vedette-[0-9a-f]{24} ")));
  for (int count = 0; count < 4; ++count) {
    world.red()("notify off; notify email anne@example.org");
  }
  EXPECT_EQ(world.red().refused("notify ntfy").code(), Refusal::OVER_LIMIT);
  world.pass_time(hours{24});
  world.red()("notify ntfy");
}

TEST(OwnNotices, DoNotPassToTheSeatsNextHolder) {
  World world{by_the_week()};
  world.offer_notices();
  subscribe(world, world.red(), "anne@example.org");
  const Peer& heir = world.take_seat(world.umpire()("seat reissue red").data.at("meta").at("code"));
  EXPECT_THAT(join(heir.frames(), ""), Not(HasSubstr("anne")));
}

TEST(OwnNotices, ThatStillWaitAreDroppedWithTheirAddress) {
  const TemporaryFolder home;
  const store::DataFolder folder{home.path()};
  store::Database database{folder, store::Database::Access::kWrite};
  const host::QueuedNotice anne{"War", "One.", wire::Subscription::EMAIL, "anne@example.org"};
  host::Batch batch{2, {host::CampaignId{1}, journal::Record{}}};
  batch[0].notices = {anne, {"War", "Two.", wire::Subscription::EMAIL, "bob@example.org"}};
  batch[1].cancelled = {anne};
  database.append(batch);
  const auto ignore = [](const std::string& /*line*/) {};
  EXPECT_EQ((store::NoticeQueue{folder, ignore, wire::Subscription::EMAIL}.oldest().value().text),
            "Two.");
  EXPECT_FALSE((store::NoticeQueue{folder, ignore}.oldest()));
}

TEST(OwnNotices, ACampaignsNameCannotBecomeAHeader) {
  journal::MailServer server;
  server.set_from("club@example.org");
  const std::string mail =
      notify::mail_for(server,
                       {"War\r\nBcc: all@example.org\r\n.\r\n" + repeat("é", 50), "Hello.",
                        wire::Subscription::EMAIL, "anne@example.org"},
                       "", World::kStart);
  EXPECT_THAT(
      mail, AllOf(StartsWith("Date: Fri, 15 Jan 2027 08:00:00 +0000\r\n"), Not(HasSubstr("Bcc"))));
  for (const std::string& line : split(mail, '\n')) {
    EXPECT_LE(line.size(), 78U) << line;
  }
}

}  // namespace
}  // namespace vedette::test
