// Seeded random campaigns under every rule option.
#include <cstdint>

#include <gmock/gmock.h>

#include "common/bot/bot.h"
#include "common/game/knowledge.h"
#include "tests/support/bots.h"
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

TEST(Bot, GivesOnlyLegalOrdersAndBeatsAimlessPlay) {
  constexpr std::uint32_t kCampaigns = 20;
  std::uint32_t wins = 0;
  for (std::uint32_t seed = 1; seed <= kCampaigns; ++seed) {
    World world{founding_of(source_file("server/scenarios/frontier.toml")), seed};
    RandomPlayer random{seed};
    const Side side = seed % 2 == 0 ? wire::RED : wire::BLACK;
    Peer& seat = world.side(side);
    Peer& opponent = world.side(enemy_of(side));
    while (!seat.table().has_ending()) {
      if (const std::optional<wire::Order> order =
              bot::choose_order(seat.picture().board, seat.view(), seat.picture().log)) {
        wire::Request request;
        *request.mutable_order() = *order;
        ASSERT_EQ(seat.send(request)->refusal().message(), "");
      } else {
        opponent(random.legal_command(opponent, [](Area /*anywhere*/) { return true; }));
      }
    }
    wins += seat.table().ending().winner() == win_for(side) ? 1 : 0;
  }
  EXPECT_GE(wins, kCampaigns - 2);
}

TEST(Bot, AgreesToDiceAndTakesItsOpponentsWordForAResult) {
  World world{{.black = "Foe C2 4", .cards = "2H 3H", .dice = "4", .rules = "battles = 'table'"}};
  world.red()("move Van C2; attack Van C2; dice 1");
  const auto choice = [&] {
    return bot::choose_order(world.black().picture().board, world.black().view(),
                             world.black().picture().log)
        .value()
        .battle()
        .verb();
  };
  EXPECT_EQ(choice(), wire::BattleOrder::DICE);
  world.red()("result 1 winner red; result 1 send");
  EXPECT_EQ(choice(), wire::BattleOrder::CONFIRM);
}

TEST(Bot, AttacksAWeakerEnemyAndNotAStronger) {
  for (const auto& [van, attacks] : {std::pair{"Van B2 3", true}, {"Van B2 30", false}}) {
    World world{{.red = van, .black = "Foe C2 9", .cards = "2S 3S", .dice = "4"}};
    world.black()("move Foe B2");
    const wire::Order order = bot::choose_order(world.black().picture().board, world.black().view(),
                                                world.black().picture().log)
                                  .value();
    EXPECT_EQ(order.step().verb() == wire::Step::ATTACK, attacks) << van;
  }
}

TEST(Europe, BotsMeetAndFightEightToFifteenBattles) {
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    World world{founding_of(source_file("server/scenarios/europe.toml")), seed};
    play_bots(world);
    EXPECT_THAT(world.red().table().battles_fought(), AllOf(testing::Ge(8), testing::Le(15)));
  }
}

}  // namespace
}  // namespace vedette::test
