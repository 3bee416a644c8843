// What a player says to the umpire reaches no team-mate.
#include <sstream>

#include "server/publish/history.h"
#include "tests/support/replay.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

TEST(PrivateTalk, ItsWordsReachOnlyTheSpeakersDevicesAndTheUmpire) {
  World world{{.cards = "2H"}};
  Peer& aide = world.add_seat("red", "Aide");
  Peer& tablet = world.take_seat(aide.code());
  aide("tell umpire my chief is a fool");
  for (Peer* hearer : {&aide, &tablet, &world.umpire()}) {
    EXPECT_THAT(hearer->news(), HasSubstr("to the umpire: my chief is a fool"));
  }
  EXPECT_THAT(world.red().news(), HasSubstr("has a word with the umpire."));

  world.restart();
  Peer& late_chief = world.take_seat(world.red().code());
  wire::Request request;
  request.mutable_read_log()->set_audience(wire::RED_SIDE);
  late_chief.send(request);
  request.mutable_chronicle();
  late_chief.send(request);
  for (const Peer* other : {&world.red(), &late_chief, &world.black()}) {
    EXPECT_THAT(join(other->frames(), ""), Not(HasSubstr("a fool")));
  }
  EXPECT_THAT(world.take_seat(aide.code()).news(), HasSubstr("a fool"));
  ensure_replay_agrees(world, {&world.red(), &aide, &late_chief});
}

TEST(PrivateTalk, ASeatsHistoryHasOnlyItsOwn) {
  World world{{.cards = "2H"}};
  world.add_seat("red", "Aide")("tell umpire my chief is a fool");
  const auto history_for =
      [stored = host::Campaign::load(world.storage().stored())](std::string_view seat) {
        std::ostringstream text;
        publish::write_history(text, *stored, wire::RED_SIDE, publish::HistoryFormat::kText, seat);
        return text.str();
      };
  EXPECT_THAT(history_for("Aide"), HasSubstr("a fool"));
  EXPECT_THAT(history_for("red"), Not(HasSubstr("a fool")));
}

}  // namespace
}  // namespace vedette::test
