// Seeded random campaigns under every rule option.
#include <cstdint>

#include <gmock/gmock.h>

#include "common/orders/knowledge.h"
#include "tests/support/random_play.h"
#include "tests/support/replay.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

journal::Founding frontier_with_random_rules(RandomPlayer& random) {
  journal::Founding founding = founding_of(source_file("server/scenarios/frontier.toml"));
  random.vary(*founding.mutable_scenario()->mutable_setting()->mutable_rules());
  return founding;
}

/// The server itself checks the invariants after each order, and hangs up if one fails.
void play_out(std::uint32_t seed, bool with_rulings) {
  RandomPlayer random{seed};
  World world{frontier_with_random_rules(random), seed};
  const std::vector peers{&world.red(), &world.black(), &world.umpire(),
                          &world.add_seat("spectator", "Gallery")};
  for (int turn = 0; !world.umpire().table().has_ending(); ++turn) {
    ASSERT_LT(turn, 5000) << "it does not end";
    const Side first = random.one_in(2) ? wire::RED : wire::BLACK;
    const Side side = client::is_wanted(world.side(first).picture()) ? first : enemy_of(first);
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
  play_out(GetParam(), false);
}

TEST_P(RandomCampaign, EndsAndReplaysUnderRandomRulings) {
  play_out(GetParam(), true);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomCampaign, testing::Range(1U, 41U),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace vedette::test
