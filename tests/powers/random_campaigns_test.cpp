// Seeded campaigns of four sides, whose treaties keep changing, are played to their end.
#include "common/map/relations.h"
#include "common/protocol/side_parts.h"
#include "server/scenario/files/built_ins.h"
#include "tests/support/audits.h"
#include "tests/support/random_campaign.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

journal::Founding four_kings(std::uint32_t seed) {
  journal::Founding founding = founding_of(std::string{scenario::built_in_text("four-kings")});
  wire::Rules& rules = *founding.mutable_scenario()->mutable_setting()->mutable_rules();
  rules.set_deal(seed % 2 == 0 ? wire::Rules::SHUFFLED : wire::Rules::ONE_EACH);
  rules.set_fog(static_cast<wire::Rules::Fog>(seed % 3));
  rules.set_battles(seed % 5 == 0 ? wire::Rules::AUTO : wire::Rules::TABLE);
  rules.set_march_to_the_guns(seed % 4 == 0);
  rules.set_max_battles(20);
  rules.set_max_packs(2);
  return founding;
}

void expect_one_side_to_an_area(const Peer& umpire) {
  std::map<Area, Side> holders;
  for (const Side side : umpire.state().board.armies()) {
    for (const Formation& formation : known_army(umpire.view(), side).formations()) {
      EXPECT_EQ(holders.try_emplace(formation.area(), side).first->second, side);
    }
  }
}

TEST(RandomPowers, NeverStallAndPassTheirAudit) {
  int treaties = 0;
  for (int number = 1; number <= trials("VEDETTE_SEEDS", 8); ++number) {
    const auto seed = static_cast<std::uint32_t>(number);
    SCOPED_TRACE(seed);
    RandomPlayer random{seed};
    World world{four_kings(seed), seed};
    const Peer& umpire = world.umpire();
    for (int turn = 0; !umpire.table().has_ending(); ++turn) {
      ASSERT_LT(turn, 3000);
      ASSERT_TRUE(any_of(umpire.state().board.sides(),
                         [&](Side side) { return client::is_wanted(world.side(side).state()); }));
      play_random_turn(world, random);
      Peer& player = world.side(random.any(umpire.state().board.sides()));
      player.attempt(random.treaty_order(player));
      expect_one_side_to_an_area(umpire);
    }
    treaties += static_cast<int>(std::ranges::count_if(
        umpire.state().log, [](const wire::Report& report) { return report.fact().has_treaty(); }));
    ASSERT_THAT(world.server_log(), IsEmpty());
    expect_audit_passes(world.side(wire::FOURTH));
    const wire::View view = umpire.view();
    world.restart();
    EXPECT_TRUE(same(umpire.view().truth(), view.truth()));
  }
  EXPECT_GT(treaties, 50);
}

}  // namespace
}  // namespace vedette::test
