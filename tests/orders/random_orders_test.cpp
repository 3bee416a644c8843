// Seeded random campaigns on written orders, with changes of pace, absences, deadlines and rulings.

#include <gmock/gmock.h>

#include "common/orders/pace.h"
#include "server/scenario/files/built_ins.h"
#include "tests/support/random_play.h"
#include "tests/support/replay.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

journal::Founding at_orders_pace(std::uint32_t seed, RandomPlayer& random) {
  constexpr std::array kScenarios{"frontier", "hundred-days", "county", "empires"};
  journal::Founding founding =
      founding_of(std::string{scenario::built_in_text(kScenarios.at(seed % kScenarios.size()))});
  wire::Rules& rules = *founding.mutable_scenario()->mutable_setting()->mutable_rules();
  rules.set_pace(wire::Rules::ORDERS);
  rules.set_cards_per_run(1 + random.below(11));
  rules.set_deadline(3600);
  rules.set_max_packs(1);
  return founding;
}

void interfere(World& world, RandomPlayer& random) {
  if (random.one_in(10)) {
    world.umpire().attempt(random.one_in(2) ? "rule pace live" : "rule pace orders");
  }
  if (random.one_in(12)) {
    for (const std::string& ruling : split(random.ruling(world.umpire()), ';')) {
      world.umpire().attempt(ruling);
    }
  }
  if (random.one_in(6)) {
    world.pass_time(std::chrono::minutes{50});
  }
  if (random.one_in(60)) {
    world.restart();
  }
}

bool waits_for_absentees(World& world) {
  return world.umpire().table().phase() == wire::Table::ORDERS &&
         is_away(client::knowledge_of(world.red().state())) &&
         is_away(client::knowledge_of(world.black().state()));
}

TEST(RandomOrders, KeepTheInvariantsAndNeverStall) {
  for (std::uint32_t seed = 1; seed <= static_cast<std::uint32_t>(trials("VEDETTE_SEEDS", 8));
       ++seed) {
    SCOPED_TRACE(seed);
    RandomPlayer random{seed};
    World world{at_orders_pace(seed, random), seed};
    std::vector<Peer*> players{&world.red(), &world.black()};
    for (const wire::Command& command : world.red().state().board.setting().commands()) {
      players.push_back(&world.seat(command.name()));
    }
    const auto any_of_these = [&random](const std::vector<Peer*>& peers) -> Peer& {
      return *peers.at(static_cast<std::size_t>(random.below(static_cast<int>(peers.size()))));
    };
    for (int turn = 0; !world.umpire().table().has_ending(); ++turn) {
      ASSERT_LT(turn, 3000) << "it does not end";
      std::vector<Peer*> wanted = players;
      std::erase_if(wanted, [](const Peer* peer) { return !client::is_wanted(peer->state()); });
      if (world.umpire().table().resting() || waits_for_absentees(world)) {
        world.umpire()("run");
        continue;
      }
      ASSERT_THAT(wanted, Not(IsEmpty())) << "nobody has anything to decide";
      Peer& player = any_of_these(wanted);
      player(random.legal_command(player));
      for (int order = 0; order < 4; ++order) {
        Peer& writer = any_of_these(players);
        writer.attempt(random.standing_order(writer));
      }
      any_of_these(players)("dispatch");
      interfere(world, random);
    }
    ensure_replay_agrees(world, players);
    EXPECT_THAT(world.server_log(), IsEmpty());
  }
}

}  // namespace
}  // namespace vedette::test
