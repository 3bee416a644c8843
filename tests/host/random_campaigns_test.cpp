// Seeded random campaigns under every rule option.
#include <cstdint>

#include <gmock/gmock.h>

#include "common/orders/view_queries.h"
#include "tests/support/random_play.h"
#include "tests/support/replay.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

journal::Founding with_random_rules(journal::Founding founding, RandomPlayer& random) {
  random.vary(*founding.mutable_scenario()->mutable_setting()->mutable_rules());
  return founding;
}

journal::Founding frontier() {
  return founding_of(source_file("server/scenarios/frontier.toml"));
}

/// The server itself checks the invariants after each order, and hangs up if one fails.
void play_out(const journal::Founding& founding, std::uint32_t seed, bool with_rulings) {
  RandomPlayer random{seed};
  World world{with_random_rules(founding, random), seed};
  const std::vector peers{&world.red(), &world.black(), &world.umpire(),
                          &world.add_seat("spectator", "Gallery")};
  for (int turn = 0; !world.umpire().table().has_ending(); ++turn) {
    ASSERT_LT(turn, 5000) << "it does not end";
    const Side first = random.one_in(2) ? wire::RED : wire::BLACK;
    const Side side = client::is_wanted(world.side(first).state()) ? first : other_colour(first);
    const std::string command = random.legal_command(world.side(side));
    ASSERT_NE(command, "") << "nobody has anything to decide";
    const int sp = sp_of(known_army(world.umpire().view(), side));
    world.side(side)(command);
    ASSERT_LE(sp_of(known_army(world.umpire().view(), side)), sp);
    if (with_rulings && random.one_in(6)) {
      for (const std::string& ruling : split(random.ruling(world.umpire()), ';')) {
        world.umpire().attempt(ruling);
      }
    }
    if (random.one_in(60)) {
      ensure_replay_agrees(world, peers);
      world.restart();
    }
  }
  ensure_replay_agrees(world, peers);
  EXPECT_THAT(world.server_log(), IsEmpty());
}

class RandomCampaign : public testing::TestWithParam<std::uint32_t> {};

TEST_P(RandomCampaign, EndsAndReplays) {
  play_out(frontier(), GetParam(), false);
}

TEST_P(RandomCampaign, EndsAndReplaysUnderRandomRulings) {
  play_out(frontier(), GetParam(), true);
}

TEST(RandomCampaigns, EndAndReplayOnEveryShape) {
  for (const char* map : kTestMaps) {
    for (std::uint32_t seed = 1; seed <= static_cast<std::uint32_t>(trials("VEDETTE_SEEDS", 6));
         ++seed) {
      SCOPED_TRACE(fmt::format("{}, seed {}", map, seed));
      play_out(test_map(map), seed, seed % 2 == 0);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomCampaign, testing::Range(1U, 41U),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace vedette::test
