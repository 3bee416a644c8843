// Whispers, and pins and arrows on the map. The twins show that nobody else learns of them.

#include <gmock/gmock.h>

#include "client/seat/state/whispers.h"
#include "common/base/limits.h"
#include "common/text/reports/sentences.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/web_page.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

Strings whispers_at(const Peer& peer) {
  int last = 0;
  return texts_of(
      client::read_new_whispers(peer.state(), last),
      [&peer](const wire::Report& report) { return report_text(peer.state().board, report); });
}

TEST(Whispers, ReachAFriendOrAnEnemyOnEveryDeviceAndTheUmpire) {
  World world{{.cards = "2H"}};
  Peer& aide = world.add_seat("red", "Aide de Camp");
  const Peer& tablet = world.take_seat(world.black().code());
  aide("whisper black we march at dawn");
  world.umpire()("whisper aide de camp I saw that");
  const std::string first = "Aide de Camp (Red) whispers to Black: we march at dawn";
  EXPECT_THAT(whispers_at(tablet), ElementsAre(first));
  world.restart();
  EXPECT_THAT(whispers_at(world.black()), ElementsAre(first));
  EXPECT_THAT(whispers_at(aide),
              ElementsAre(first, EndsWith("whispers to Aide de Camp: I saw that")));
  EXPECT_THAT(world.umpire().news(), HasSubstr(first));
  EXPECT_THAT(aide("log").text, Contains(HasSubstr("I saw that")));
  EXPECT_EQ(WebPage{aide}.new_parts().at("talk").at("whispers").at(1).at("audienceLabel"),
            "Whispered to you");
  EXPECT_THAT(join(world.red().frames(), ""), Not(AnyOf(HasSubstr("dawn"), HasSubstr("I saw"))));
}

TEST(Whispers, CanBeReadByAllOnceTheCampaignHasEnded) {
  const auto ladder = drill_ladder("Alpha Bravo Charlie");
  ladder->seat("Alpha")("whisper Bravo let us fix it");
  wire::Request request;
  request.mutable_read_log()->set_audience(wire::UMPIRE);
  Peer& charlie = ladder->seat("Charlie");
  EXPECT_TRUE(charlie.send(request).value().has_refusal());
  EXPECT_THAT(join(charlie.frames(), ""), Not(HasSubstr("fix it")));
  ladder->umpire()("finish");
  EXPECT_THAT(charlie.send(request).value().SerializeAsString(), HasSubstr("fix it"));
}

TEST(Whispers, NeedSomebodyToHearThem) {
  World world{{.cards = "2H"}};
  world.umpire()("seat add red Aide; seat revoke Aide");
  for (const char* line :
       {"whisper red hello", "whisper Aide hello", "whisper Nobody hello", "whisper black"}) {
    world.red().refused(line);
  }
  world.red().refused("whisper black " + repeat("x", limits::kTextCharacters + 1));
}

TEST(Marks, AreSharedWithASideOrKeptToOneSeat) {
  World world{{.cards = "2H", .towns = "Ford C2"}};
  Peer& aide = world.add_seat("red", "Aide");
  aide("pin me A1 my own doubt; arrow side B2 Ford the main blow");
  world.red()("pin side D3");
  world.umpire()("rewind 1 why");
  world.restart();
  const std::string arrow = "side 1. Arrow from B2 to Ford (C2): the main blow (for Red";
  EXPECT_THAT(aide("marks").text, ElementsAre("me 1. Pin at A1: my own doubt (for you alone)",
                                              StartsWith(arrow), "side 2. Pin at D3 (for Red)"));
  for (Peer* reader : {&world.red(), &world.umpire()}) {
    EXPECT_THAT((*reader)("marks").text, ElementsAre(arrow + ", by Aide)", StartsWith("side 2.")));
  }
  EXPECT_THAT(world.black()("marks").text, ElementsAre("There are no marks on your map."));

  world.black().refused("unpin side 1");
  world.red().refused("unpin me 1");
  world.red()("unpin side 1");
  aide.refused("unpin side 1");
  EXPECT_EQ(aide.state().personal.marks_size(), 2);
}

TEST(Marks, AreLimited) {
  World world{{.cards = "2H"}};
  for (int mark = 0; mark < limits::kOwnMarks; ++mark) {
    world.red()("pin me A1");
  }
  EXPECT_EQ(world.red().refused("pin me A1").code(), Refusal::OVER_LIMIT);
  EXPECT_EQ(world.red().refused("pin side A1 " + repeat("x", 81)).code(), Refusal::OVER_LIMIT);
  world.red().refused("arrow side A1 A1");
  world.red().refused("pin side Z9");
  world.add_seat("spectator", "Gallery").refused("pin side A1");
  world.red()("unpin me 3; pin me B1");
  EXPECT_EQ(world.red().state().personal.marks().rbegin()->number(), limits::kOwnMarks + 1);
}

}  // namespace
}  // namespace vedette::test
