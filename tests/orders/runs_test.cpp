// Campaign rules 20 and 22: sealing, runs, changes of pace, and being away.

#include <gmock/gmock.h>

#include "client/seat/text/view_json.h"
#include "tests/support/replay.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

ScenarioSpec by_orders(const std::string& cards) {
  return {.red = "Van A1 4",
          .black = "Foe A3 4",
          .cards = cards,
          .rules = "pace = 'orders'; cards_per_run = 3"};
}

TEST(Runs, TurnNoCardUntilBothSidesHaveSealed) {
  World world{by_orders("2H 2S 3H 4H")};
  world.red()("march Van F1; seal");
  EXPECT_EQ(world.black().card(), 0);
  const Json view = client::view_json(world.black().state().board, world.black().view(),
                                      world.black().state().seat);
  EXPECT_EQ(view["phase"], "orders");
  EXPECT_EQ(view["sealed"], (Json{{"red", true}, {"black", false}}));
  EXPECT_FALSE(client::is_wanted(world.red().state()));
  EXPECT_THAT(world.black().refused("move Foe B3").message(), HasSubstr("written orders"));
  EXPECT_THAT(world.red().refused("march Van E1").message(), HasSubstr("Unseal"));

  world.red()("unseal");
  world.black()("march Foe F3; seal");
  EXPECT_EQ(world.black().card(), 0);
  world.red()("seal");
  EXPECT_EQ(world.red().army() + world.black().army(), "Van C1 4Foe B3 4");
  EXPECT_EQ(world.red().card(), 3);
  EXPECT_THAT(world.red().table().sealed(), IsEmpty());
  world.umpire()("rule cards_per_run 1; run");
  EXPECT_EQ(world.red().army(), "Van D1 4");
}

TEST(Runs, DrawTheSameCardsAsLivePlay) {
  const auto cards_at = [](const std::string& pace) {
    World world{{.rules = "jokers = 0; pace = " + pace, .seed = 5}};
    while (world.red().card() < 12) {
      world.umpire()("run");
    }
    return std::vector<int>(world.red().table().discards().begin(),
                            world.red().table().discards().end());
  };
  EXPECT_EQ(cards_at("'orders'"), cards_at("'live'"));
}

TEST(Runs, WaitForEveryCommandAndTellOnlyItsSide) {
  World world{{.red = "Van A1 4 command='Ney'; Rear B1 4 command='Soult'",
               .cards = "2H",
               .rules = "pace = 'orders'; cards_per_run = 1"}};
  world.black().news();
  world.seat("Ney")("seal");
  EXPECT_EQ(world.black().news(), "");
  EXPECT_EQ(world.umpire().state().monitor.waits(0).command(), "Soult");
  world.seat("Soult")("march Rear F1");
  world.red()("seal");
  EXPECT_THAT(world.black().table().sealed(), ElementsAre(wire::RED));
  world.seat("Ney")("unseal");
  world.black()("seal");
  EXPECT_THAT(world.black().table().sealed(), ElementsAre(wire::BLACK));
  EXPECT_FALSE(client::is_wanted(world.seat("Soult").state()));
  world.seat("Ney")("seal");
  EXPECT_EQ(world.red().card(), 1);
}

TEST(Runs, StopAtAHaltDuringWhichTheNextCanBeSealed) {
  World world{{.red = "Van B2 9",
               .black = "Foe C2 4",
               .cards = "2H 3H 4H 5H",
               .dice = "4",
               .rules = "pace = 'orders'; battles = 'table'; cards_per_run = 3"}};
  world.red()("march Van C2");
  world.umpire()("run");
  EXPECT_EQ(world.red().card(), 2);
  EXPECT_EQ(world.umpire().refused("run").code(), Refusal::WRONG_PHASE);
  world.red()("march Van A1; seal");
  world.black()("seal");
  EXPECT_EQ(world.red().card(), 2);
  world.umpire()("result 1 winner draw; result 1 send");
  EXPECT_EQ(world.red().army(), "Van A1 9");
}

TEST(Runs, LeaveABattleThatDoesNotHaltThemToBeReported) {
  World world{
      {.red = "Van B2 9",
       .black = "Foe C2 4",
       .cards = "2H 3H",
       .dice = "4",
       .rules = "pace = 'orders'; battles = 'table'; cards_per_run = 2; battles_per_halt = 2"}};
  world.red()("march Van C2");
  world.umpire()("run");
  EXPECT_EQ(world.red().table().phase(), wire::Table::ORDERS);
  world.black()("concede 1");
  EXPECT_EQ(world.red().army(), "Van C2 9");
}

TEST(Runs, GiveWayToLivePlayAndTakeUpItsWaitingCard) {
  World world{by_orders("2H 3H 4H QH 2S 3S")};
  world.red()("march Van F1");
  world.umpire()("run");
  world.black()("seal");
  world.umpire()("rule pace live");
  EXPECT_THAT(world.red().table().sealed(), IsEmpty());
  EXPECT_EQ(world.red().refused("seal").code(), Refusal::WRONG_PHASE);
  world.red()("move Van D2");
  world.umpire()("rule pace orders");
  EXPECT_EQ(world.red().table().phase(), wire::Table::ORDERS);
  world.umpire()("rule pace live; rule pace orders; run");
  EXPECT_EQ(world.red().army(), "Van F1 4");
  EXPECT_EQ(world.red().card(), 6);
}

TEST(Runs, LeaveNoCommandSealedInLivePlay) {
  World world{{.red = "Van A1 4 command='Ney'; Rear B1 4 command='Soult'",
               .rules = "pace = 'orders'",
               .start = false}};
  world.seat("Ney")("ready; seal");
  world.umpire()("rule pace live");
  EXPECT_THAT(world.red().view().army().sealed(), IsEmpty());
}

TEST(Runs, AreNotPlayedAgainUnseenAfterARewind) {
  World world{by_orders("2H 3H 4H")};
  world.red()("march Van F1");
  world.umpire()("run; rewind 2 why");
  EXPECT_EQ(world.red().table().phase(), wire::Table::ORDERS);
  EXPECT_EQ(world.red().army(), "Van B1 4");
  world.umpire()("run");
  EXPECT_EQ(world.red().card(), 4);
  ensure_replay_agrees(world, {&world.red(), &world.black()});
}

TEST(Runs, GoOnOnceFromWhereverAKillLeftThemThoughNobodyComes) {
  const auto outcome = [](int slices) {
    World world{by_orders("2H 2S 3H")};
    world.set_work_budget({.events = 2});
    world.restart();
    world.red()("march Van F1; seal");
    world.black()("march Foe F3");
    const wire::Request seal = world.black().request_for("seal");
    world.hold_work(true);
    world.black().send(seal);
    for (int slice = 0; slice < slices && world.run_background_job(); ++slice) {
      world.commit();
    }
    for (Peer* peer : {&world.red(), &world.black(), &world.umpire()}) {
      peer->disconnect();
    }
    world.hold_work(false);
    world.restart();
    world.pass_time(std::chrono::seconds{1});
    EXPECT_THAT(world.notices(), Contains(HasSubstr("Run 1 has been played")).Times(1)) << slices;
    world.umpire().connect();
    return world.umpire().news();
  };
  const std::string whole = outcome(100);
  for (int slices = 1; slices < 8; ++slices) {
    EXPECT_EQ(outcome(slices), whole) << slices;
  }
}

TEST(Away, HasASidesCardsPlayedWhateverIsMet) {
  World world{{.red = "Van A2 4", .black = "Foe C2 9", .cards = "JH KH 2S 2H", .dice = "4"}};
  world.red()("march Van E2; away");
  EXPECT_EQ(world.red().army(), "Van E2 4");
  EXPECT_THAT(world.black().news(), Not(HasSubstr("away")));
  world.red()("away off");
  world.black()("end");
  EXPECT_TRUE(client::is_wanted(world.red().state()));
}

TEST(Away, StopsTheCardsAfterARunOnceBothSidesAre) {
  World world{{.cards = "2H 2S 3H 3S 4H 4S 5H 5S", .rules = "cards_per_run = 3"}};
  world.black()("away");
  world.red()("away");
  EXPECT_EQ(world.red().card(), 4);
  EXPECT_EQ(world.red().table().phase(), wire::Table::CARDS);
  world.restart();
  EXPECT_EQ(world.red().card(), 4);
  world.black()("away off");
  EXPECT_EQ(world.black().card(), 6);
  EXPECT_TRUE(client::is_wanted(world.black().state()));
}

TEST(Away, ForOneCommandLeavesItsAlliesToPlay) {
  World world{{.red = "Van A1 4 command='Ney'; Rear A3 4 command='Soult'", .cards = "QH"}};
  world.seat("Ney")("march Van B1; away");
  EXPECT_EQ(world.red().army(), "Van B1 4; Rear A3 4");
  world.seat("Soult")("move Rear B3");
  EXPECT_EQ(world.red().points(), 1);
}

}  // namespace
}  // namespace vedette::test
