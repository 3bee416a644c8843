// Seeded random campaigns with every campaign rule on, and a seat for each command.

#include "common/orders/view_queries.h"
#include "server/scenario/files/built_ins.h"
#include "tests/support/random_play.h"
#include "tests/support/replay.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

journal::Founding with_every_option(std::uint32_t seed, RandomPlayer& random) {
  journal::Founding founding =
      founding_of(std::string{scenario::built_in_text(seed % 4 == 0 ? "empires" : "hundred-days")});
  wire::Rules& rules = *founding.mutable_scenario()->mutable_setting()->mutable_rules();
  rules.set_purse(random.one_in(2) ? wire::Rules::ROTA : wire::Rules::SHARED);
  rules.set_deployment(random.one_in(2) ? wire::Rules::SECRET : wire::Rules::FIXED);
  rules.set_town_news(static_cast<wire::Rules::TownNews>(random.below(3)));
  rules.set_march_to_the_guns(true);
  rules.set_supply_range(random.below(3));
  rules.set_attrition(1);
  rules.set_max_packs(2);
  if (random.one_in(2)) {
    rules.set_winner_advances(false);
  }
  return founding;
}

/// Adds up the SP on the map, yet to arrive, and in the pool.
int all_sp_of(const wire::Army& army) {
  int sp = sp_of(army) + army.replacements();
  for (const Formation& awaited : army.awaited()) {
    sp += sp_of(awaited.units());
  }
  return sp;
}

void try_army_order(Peer& peer, RandomPlayer& random) {
  const std::string order = random.army_order(peer);
  const int sp = all_sp_of(peer.view().army());
  const int card = peer.card();
  peer.attempt(order);
  if (peer.card() == card && peer.table().phase() == wire::Table::CARDS) {
    ASSERT_EQ(all_sp_of(peer.view().army()), sp) << order;
  }
}

void try_ruling(Peer& umpire, RandomPlayer& random) {
  std::string rulings = random.ruling(umpire);
  if (const wire::Army& army = known_army(umpire.view(), wire::RED);
      random.one_in(3) && !army.formations().empty()) {
    const Formation& formation = army.formations(random.below(army.formations_size()));
    const Board& board = umpire.state().board;
    rulings = join(texts_of(board.neighbours(formation.area()),
                            [&](Area area) {
                              return fmt::format("engage red {} {} why",
                                                 client::as_typed(formation.name()),
                                                 client::as_typed(board.name(area)));
                            }),
                   ";");
  }
  for (const std::string& ruling : split(rulings, ';')) {
    umpire.attempt(ruling);
  }
}

TEST(RandomArmies, KeepTheInvariantsAndNeverStall) {
  for (std::uint32_t seed = 1; seed <= static_cast<std::uint32_t>(trials("VEDETTE_SEEDS", 8));
       ++seed) {
    SCOPED_TRACE(seed);
    RandomPlayer random{seed};
    World world{with_every_option(seed, random), seed};
    std::vector<Peer*> commands;
    for (const wire::Command& command : world.red().state().board.setting().commands()) {
      commands.push_back(&world.seat(command.name()));
    }
    const auto any_among = [&random](const std::vector<Peer*>& peers) -> Peer& {
      return *peers.at(static_cast<std::size_t>(random.below(static_cast<int>(peers.size()))));
    };
    for (int turn = 0; !world.umpire().table().has_ending(); ++turn) {
      ASSERT_LT(turn, 5000) << "it does not end";
      std::vector<Peer*> wanted = commands;
      std::erase_if(wanted, [](const Peer* peer) { return !client::is_wanted(peer->state()); });
      ASSERT_THAT(wanted, Not(IsEmpty())) << "no command has anything to decide";
      Peer& player = any_among(wanted);
      player(random.legal_command(player));
      try_army_order(any_among(commands), random);
      if (seed % 2 == 1 && random.one_in(6)) {
        try_ruling(world.umpire(), random);
      }
      if (random.one_in(80)) {
        world.restart();
      }
    }
    ensure_replay_agrees(world, commands);
    EXPECT_THAT(world.server_log(), IsEmpty());
  }
}

}  // namespace
}  // namespace vedette::test
