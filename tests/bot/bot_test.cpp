// What the bot does, from a seat at a real host.
#include <cstdint>
#include <string>

#include <gmock/gmock.h>

#include "common/bot/analysis/enemy_tracker.h"
#include "common/bot/analysis/reach_map.h"
#include "common/bot/detachments.h"
#include "common/bot/written_orders.h"
#include "tests/support/bots.h"
#include "tests/support/random_play.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

wire::Order choice_of(const Peer& seat, const bot::BotOptions& options = {}) {
  return bot_order(seat.state(), options).value();
}

/// Lets the bot play the rest of the card, and returns its orders as "move Van C2, attack Van D2".
std::string play_card(Peer& seat) {
  Strings steps;
  for (const int card = seat.card(); seat.card() == card && seat.points() > 0;) {
    const wire::Order order = choice_of(seat);
    const wire::Step& step = order.step();
    steps.push_back(order.has_step()
                        ? fmt::format("{} {} {}",
                                      step.verb() == wire::Step::ATTACK ? "attack" : "move",
                                      step.formation(), area_name(step.area()))
                        : "end");
    seat(steps.back());
  }
  return join(steps, ", ");
}

bot::EnemyEstimate enemy_estimate_of(const Peer& seat) {
  return bot::EnemyTracker{}.update(knowledge_of(seat.state().board, seat.view()),
                                    seat.state().log);
}

TEST(Bot, GivesOnlyLegalOrdersAndBeatsRandomPlay) {
  constexpr std::uint32_t kCampaigns = 20;
  std::uint32_t wins = 0;
  for (std::uint32_t seed = 1; seed <= kCampaigns; ++seed) {
    World world{founding_of(source_file("server/scenarios/frontier.toml")), seed};
    RandomPlayer random{seed};
    const Side side = seed % 2 == 0 ? wire::RED : wire::BLACK;
    Peer& seat = world.side(side);
    Peer& opponent = world.side(other_colour(side));
    while (!seat.table().has_ending()) {
      if (const std::optional<wire::Order> order = bot_order(seat.state())) {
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
  const auto choice = [&] { return choice_of(world.black()).battle().verb(); };
  EXPECT_EQ(choice(), wire::BattleOrder::DICE);
  world.red()("result 1 winner red; result 1 send");
  EXPECT_EQ(choice(), wire::BattleOrder::CONFIRM);
}

TEST(Bot, AttacksAWeakerEnemyAndNotAStronger) {
  for (const auto& [van, attacks] : {std::pair{"Van B2 3", true}, {"Van B2 30", false}}) {
    World world{{.red = van, .black = "Foe C2 9", .cards = "2S 3S", .dice = "4"}};
    world.black()("move Foe B2");
    const wire::Order order = choice_of(world.black());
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

TEST(Bot, ScoutsBeforeItAttacks) {
  World world{{.red = "Van B2 20",
               .black = "Foe C2 5; Rear F2 15",
               .cards = "2H 3H 2S",
               .dice = "4",
               .towns = "Midford C2 black"}};
  EXPECT_EQ(play_card(world.red()), "move Van C2");
  EXPECT_EQ(world.red().sightings(), "C2 5 SP @1");
  EXPECT_EQ(play_card(world.red()), "attack Van C2");
}

TEST(Bot, BringsEveryFormationInReachToABattle) {
  World world{{.red = "Van B2 10; Wing B1 10",
               .black = "Foe C2 12; Rear F2 8",
               .cards = "2H JH 2S",
               .dice = "4",
               .rules = "battles = 'table'",
               .towns = "Midford C2 black"}};
  world.red()("move Van C2");
  play_card(world.red());
  EXPECT_EQ(world.red().view().battles(0).attackers_size(), 2);
}

TEST(Bot, StaysInItsCapitalWhenTheEnemyIsAtTheGate) {
  World world{{.red = "Guard A2 10; Raider D3 10",
               .black = "Foe B2 10; Rear F1 10",
               .cards = "2H 3H 2S",
               .dice = "4"}};
  world.red()("move Guard B2");
  EXPECT_THAT(play_card(world.red()), Not(HasSubstr("move Guard")));
}

TEST(Bot, TakesBackALostTown) {
  World world{{.red = "Van B1 10", .black = "Foe B2 10", .cards = "QS KS KC 2H 2S"}};
  world.black()("move Foe A2; move Foe B3; move Foe C3; end; end");
  EXPECT_EQ(play_card(world.red()), "move Van A2");
}

TEST(Bot, RemembersASightingAndTrustsItLessAsTheEnemyMoves) {
  World world{{.red = "Van B2 4; Rear A1 4; Wing A3 4",
               .black = "Foe C2 9",
               .cards = "2H 3H 2S 4H",
               .dice = "4"}};
  world.red()("move Van C2");
  const bot::Contact fresh = enemy_estimate_of(world.red()).contacts.at(0);
  EXPECT_EQ(area_name(fresh.area), "C2");
  EXPECT_EQ(fresh.sp, 9);
  EXPECT_EQ(fresh.chance, 1);
  world.red()("end");
  world.black()("end");
  const bot::Contact stale = enemy_estimate_of(world.red()).contacts.at(0);
  EXPECT_EQ(stale.sp, 9);
  EXPECT_LT(stale.chance, 1);
}

TEST(Bot, FollowsAnEnemyFromTownToTown) {
  World world{{.red = "Van A1 4; Rear A3 4",
               .black = "Foe E2 9; Other F1 5",
               .cards = "QS 2H",
               .towns = "Ford D2 red; Mill C2 red"}};
  world.black()("move Foe D2; move Foe C2; end");
  const bot::EnemyEstimate enemy = enemy_estimate_of(world.red());
  ASSERT_EQ(enemy.contacts.size(), 1);
  EXPECT_EQ(area_name(enemy.contacts[0].area), "C2");
}

TEST(Bot, ExpectsAGarrisonToStay) {
  World world{{.red = "Van B2 9",
               .black = "Foe F1 9",
               .cards = "2H KS 3H",
               .dice = "4",
               .towns = "Midford C2 black garrison=2; Home A1 red garrison=2"}};
  world.red()("move Van C2");
  world.black()("end");
  const bot::Contact garrison = enemy_estimate_of(world.red()).contacts.at(0);
  EXPECT_TRUE(garrison.is_garrison);
  EXPECT_EQ(garrison.chance, 1);
  EXPECT_EQ(play_card(world.red()), "attack Van C2");
}

TEST(Bot, MarchesOnItsObjectiveBeforeANearerTown) {
  for (const bot::Level level : {bot::Level::kNormal, bot::Level::kHard}) {
    World world{{.red = "Van C2 9",
                 .black = "Foe F3 4",
                 .cards = "QH 2S",
                 .towns = "Prize E1 black; Hamlet A3",
                 .more = "[red]; decisive = ['Prize']"}};
    EXPECT_THAT(area_name(choice_of(world.red(), {level}).step().area()), StartsWith("D"))
        << bot::level_name(level);
  }
}

TEST(Bot, TakesAnOpenTownThatIsOneStepAway) {
  for (const bot::Level level : {bot::Level::kEasy, bot::Level::kNormal, bot::Level::kHard}) {
    for (const char* town : {"Midford D1 black", "Midford D2 black", "Midford D3 black"}) {
      for (const char* objective : {"", "[red]; decisive = ['Midford']"}) {
        World world{{.red = "Van C2 9; Rear A2 9",
                     .black = "Foe F3 9; Other F1 9",
                     .cards = "2H 2S",
                     .towns = town,
                     .more = objective}};
        EXPECT_THAT(town, HasSubstr(" " + area_name(choice_of(world.red(), {level}).step().area())))
            << bot::level_name(level) << ' ' << objective;
      }
    }
  }
}

TEST(Bot, InACommandsSeatLeavesPointsThatAnAllyCanUseBetter) {
  for (const bot::Level level : {bot::Level::kEasy, bot::Level::kNormal, bot::Level::kHard}) {
    World world{{.red = "Van C2 9 command='Ney'; Rear A1 9 command='Soult'",
                 .black = "Foe F3 4",
                 .cards = "2H 2S",
                 .towns = "Midford D2 black"}};
    EXPECT_TRUE(choice_of(world.seat("Soult"), {level}).has_end_card()) << bot::level_name(level);
    EXPECT_EQ(choice_of(world.seat("Ney"), {level}).step().formation(), "Van")
        << bot::level_name(level);
  }
}

TEST(Bot, InTwoCommandsSeatsAgreesOnWhosePointItIs) {
  World world{{.red = "Van C1 9 command='Ney'; Rear C3 9 command='Soult'",
               .black = "Foe F2 9",
               .cards = "2H 2S",
               .towns = "Midford D1 black; Southby D3 black"}};
  for (const bot::Level level : {bot::Level::kEasy, bot::Level::kNormal, bot::Level::kHard}) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      EXPECT_NE(choice_of(world.seat("Ney"), {level, seed}).has_step(),
                choice_of(world.seat("Soult")).has_step())
          << bot::level_name(level) << ' ' << seed;
    }
  }
}

TEST(Bot, GoesRoundWhatIsInTheWay) {
  World world{{.rows = "...... ...... ~~~~~~"}};
  const Board& board = world.red().state().board;
  const std::array wall{area_at(2, 1)};
  const bot::ReachMap reach{board, world.red().view().army().formations(0), wall};
  EXPECT_EQ(reach.points_to(area_at(3, 1)), 2);
  EXPECT_TRUE(reach.leads_to(area_at(2, 0), area_at(3, 1)));
  EXPECT_FALSE(reach.leads_to(area_at(2, 1), area_at(3, 1)));
  EXPECT_EQ(reach.points_to(area_at(0, 2)), kUnreachable);
}

TEST(Bot, OnlyTheHardLevelRegroups) {
  World world{founding_of(source_file("server/scenarios/frontier.toml")), 1};
  EXPECT_TRUE(choice_of(world.red(), {bot::Level::kEasy}).has_ready());
  EXPECT_TRUE(choice_of(world.red(), {bot::Level::kNormal}).has_place());
  EXPECT_TRUE(choice_of(world.red(), {bot::Level::kHard}).has_transfer());
}

TEST(Bot, OnlyTheHardLevelChoosesItsRetreatAndTakesATownByIt) {
  World world{{.red = "Van C2 4",
               .black = "Foe D2 12",
               .cards = "2S 3S 2H",
               .dice = "4",
               .rules = "battles = 'table'",
               .towns = "Ford C3 black"}};
  world.black()("move Foe C2; attack Foe C2");
  EXPECT_TRUE(choice_of(world.red()).has_battle());
  const wire::Retreat retreat = choice_of(world.red(), {bot::Level::kHard}).retreat();
  EXPECT_EQ(retreat.formation() + " " + area_name(retreat.area()), "Van C3");
  world.red()("retreat Van C3");
  EXPECT_TRUE(choice_of(world.red(), {bot::Level::kHard}).has_battle());
}

TEST(Bot, ConsidersDetachingItsWeakestUnitOnceOnACard) {
  World world{{.red = "Van B2 5 2 4; Rear A1 3 3; Wing A3 3",
               .cards = "KH 2H",
               .rules = "reorganise = true; max_formations = 9"}};
  const auto possible = [&world] {
    const client::ClientState& state = world.red().state();
    return texts_of(
        bot::possible_detachments(knowledge_of(state), state.log), [](const wire::Detach& one) {
          return fmt::format("{} of {} as {}", one.units(0), one.formation(), one.name());
        });
  };
  EXPECT_THAT(possible(),
              ElementsAre("U2 of Van as Detachment 1-1", "U1 of Rear as Detachment 2-1"));
  world.red()("detach Van Scouts U2 U3; move Scouts B1");
  EXPECT_THAT(possible(), ElementsAre("U1 of Rear as Detachment 2-1"));
  world.red()("end");
  EXPECT_THAT(possible(),
              ElementsAre("U1 of Rear as Detachment 2-2", "U2 of Scouts as Detachment 4-2"));
}

TEST(Bot, DetachesNoUnitThatItWouldMergeBackAsARemnant) {
  World world{
      {.red = "Van B2 4 4", .cards = "KH", .rules = "reorganise = true; max_formations = 9"}};
  const auto possible = [&state = world.red().state()] {
    return bot::possible_detachments(knowledge_of(state), state.log).size();
  };
  EXPECT_EQ(possible(), 1U);
  world.umpire()("sp red Van U2 -3 fever");
  EXPECT_EQ(possible(), 0U);
}

TEST(Bot, LeadingOneCommandItTakesNoFirstCallOnSharedPoints) {
  for (const bot::Level level : {bot::Level::kNormal, bot::Level::kHard}) {
    World world{{.red = "Van B2 4 command='Ney'; Rear A1 4 command='Soult'",
                 .rules = "pace = 'orders'; purse = 'shared'",
                 .towns = "Ford C2; Mill B3"}};
    Peer& ney = world.seat("Ney");
    for (int given = 0; !choice_of(ney, {level}).has_seal(); ++given) {
      ASSERT_LT(given, 8);
      wire::Request request;
      *request.mutable_order() = choice_of(ney, {level});
      ASSERT_FALSE(ney.send(request).value().has_refusal());
    }
    const Formation& van = *find_formation(ney.view().army(), "Van");
    EXPECT_TRUE(van.has_destination());
    EXPECT_EQ(van.orders().priority(), 0);
  }
}

TEST(Bot, WritesAPlanOneOrderAtATimeAndThenSeals) {
  World world{{.red = "Van B2 4; Rear A1 4; Wing A3 4", .rules = "pace = 'orders'"}};
  world.red()("march Wing C3; first Wing; first Van");
  const bot::RunPlan plan{
      .marches = {{"Van", {{area_at(3, 1)}, wire::BOLD}}, {"Rear", {{area_at(2, 0)}}}},
      .firsts = {"Van", "Rear"}};
  const client::ClientState& state = world.red().state();
  const int news = bot::latest_news(state.log).number();
  for (int given = 0; !bot::written_order(knowledge_of(state), plan).has_seal(); ++given) {
    ASSERT_LT(given, 8);
    wire::Request request;
    *request.mutable_order() = bot::written_order(knowledge_of(state), plan);
    request.mutable_order()->set_revision(state.view.revision());
    ASSERT_FALSE(world.red().send(request).value().has_refusal());
  }
  const auto orders_of = [&](const char* name) {
    return find_formation(state.view.army(), name)->orders();
  };
  EXPECT_GT(orders_of("Van").priority(), orders_of("Rear").priority());
  EXPECT_GT(orders_of("Rear").priority(), 0);
  EXPECT_EQ(orders_of("Van").stance(), wire::BOLD);
  EXPECT_EQ(orders_of("Wing").priority(), 0);
  EXPECT_FALSE(find_formation(state.view.army(), "Wing")->has_destination());
  EXPECT_EQ(bot::latest_news(state.log).number(), news);
}

}  // namespace
}  // namespace vedette::test
