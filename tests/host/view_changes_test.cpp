// A client that takes changes, and one that takes whole views, come to hold the same.
#include <gmock/gmock.h>

#include "tests/support/buffers.h"
#include "tests/support/large_campaigns.h"
#include "tests/support/random_campaign.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

Peer& with_whole_views(World& world, const Peer& seat) {
  Peer& peer = world.open_connection(seat.code());
  peer.connect_for_whole_views();
  return peer;
}

std::size_t bytes_since(const Peer& peer, std::size_t frames) {
  return join({peer.frames().begin() + static_cast<std::ptrdiff_t>(frames), peer.frames().end()},
              "")
      .size();
}

TEST(ViewChanges, GiveTheWholeViewAfterEveryTurnOfRandomCampaigns) {
  for (std::uint32_t seed = 1; seed <= 9; ++seed) {
    World world{random_founding(seed), seed};
    std::vector<std::pair<Peer*, Peer*>> pairs;
    for (Peer* peer :
         {&world.red(), &world.black(), &world.umpire(), &world.add_seat("spectator", "Gallery")}) {
      pairs.emplace_back(peer, &with_whole_views(world, *peer));
    }
    RandomPlayer random{seed};
    for (int turn = 0; turn < 400 && !world.umpire().table().has_ending(); ++turn) {
      play_random_turn(world, random);
      for (const auto& [changed, whole] : pairs) {
        ASSERT_TRUE(same(changed->view(), whole->view())) << "seed " << seed << ", turn " << turn;
      }
    }
  }
}

TEST(ViewChanges, TheMirrorKnowsEveryFieldThatItTakesApart) {
  const char* const advice = "Have ViewMirror send the new field, and then count it here.";
  EXPECT_EQ(wire::Army::descriptor()->field_count(), 25) << advice;
  EXPECT_EQ(wire::Formation::descriptor()->field_count(), 23) << advice;
}

TEST(ViewChanges, AStepCostsTheSameHoweverLargeTheArmy) {
  const auto bytes_for_a_step = [](const LargeArmies& armies) {
    World world{founding_of(armies), 1};
    world.umpire()("start");
    const std::size_t frames = world.red().frames().size();
    world.red()("move F1 B1");
    return bytes_since(world.red(), frames);
  };
  EXPECT_LT(bytes_for_a_step({.formations = 40, .units = 100}),
            bytes_for_a_step({.formations = 4, .units = 1}) + 16);
}

TEST(WholeViews, OneRequestsReportsShareAViewOnceTheyHaveCostAMebibyte) {
  constexpr LargeArmies kArmies{.formations = 40, .units = 100};
  World world{founding_of(kArmies), 1};
  const Peer& old = with_whole_views(world, world.red());
  world.umpire()("start");
  for (const Side side : kColours) {
    world.side(side)(join(marches_of(kArmies, side, 10), ";"));
  }
  world.black()("auto");
  const std::size_t frames = old.frames().size();
  world.red()("auto");
  EXPECT_THAT(world.red().army(), StartsWith("F1 K1"));
  EXPECT_LT(bytes_since(old, frames), 2 * limits::kMebibyte);
  EXPECT_TRUE(same(old.view(), world.red().view()));
  EXPECT_EQ(old.state().log.size(), world.red().state().log.size());
}

TEST(WholeViews, AClientThatIsBehindGetsEveryReportAndOnlyTheNewestView) {
  World world{{.cards = "KH"}};
  Peer& old = with_whole_views(world, world.red());
  old.news();
  world.red().news();
  const std::size_t frames = old.frames().size();
  world.set_behind(true);
  world.red()("move Van C2; move Van C1; say hello");
  EXPECT_EQ(old.frames().size(), frames);
  world.set_behind(false);
  EXPECT_EQ(old.frames().size(), frames + 1);
  EXPECT_EQ(old.news(), world.red().news());
  EXPECT_TRUE(same(old.view(), world.red().view()));
}

TEST(FrameWriter, GivesTheSameStreamHoweverItIsFedAndTaken) {
  const std::array pieces{share_bytes("ab"), share_bytes(repeat("x", 70'000)), share_bytes("")};
  const std::string body = joined(pieces);
  for (const std::size_t most : {7U, 16'384U, 1'000'000U}) {
    FrameWriter writer;
    writer.add("first");
    writer.add(pieces);
    writer.add("");
    FrameReader reader{body.size()};
    while (writer.size() > 0) {
      reader.feed(writer.take(most));
    }
    EXPECT_EQ(reader.next(), "first");
    EXPECT_TRUE(reader.next() == body);
    EXPECT_EQ(reader.next(), "");
    EXPECT_TRUE(reader.empty());
  }
}

}  // namespace
}  // namespace vedette::test
