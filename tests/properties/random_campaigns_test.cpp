// What holds at every moment of seeded random campaigns, in every mode and with every rule on.
#include <functional>

#include "client/seat/commands/interpreter.h"
#include "client/seat/text/view_json.h"
#include "common/map/relations.h"
#include "common/orders/view_queries.h"
#include "server/rules/context/fog.h"
#include "server/rules/umpire/alternative_history.h"
#include "server/scenario/files/built_ins.h"
#include "tests/properties/armies_text.h"
#include "tests/support/random_campaign.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

journal::Founding founding_with_every_rule(std::uint32_t seed, RandomPlayer& random) {
  constexpr std::array kScenarios{"hundred-days", "ladder",     "empires",
                                  "county",       "frontier",   "four-kings",
                                  "four-kings",   "successors", "successors"};
  journal::Founding founding =
      founding_of(std::string{scenario::built_in_text(kScenarios.at(seed % kScenarios.size()))});
  wire::Setting& setting = *founding.mutable_scenario()->mutable_setting();
  wire::Rules& rules = *setting.mutable_rules();
  if (setting.mode() == wire::Setting::LADDER) {
    rules.set_rounds(4);
    rules.set_pairing(random.one_in(2) ? wire::Rules::SWISS : wire::Rules::ROUND_ROBIN);
    rules.set_bye_points(2);
    founding.mutable_scenario()->mutable_platoons()->RemoveLast();
    return founding;
  }
  rules.set_battles(random.one_in(3) ? wire::Rules::AUTO : wire::Rules::TABLE);
  rules.set_town_news(static_cast<wire::Rules::TownNews>(random.below(3)));
  rules.set_max_packs(2);
  if (has_powers(setting)) {
    rules.set_deal(seed % 2 == 0 ? wire::Rules::SHUFFLED : wire::Rules::ONE_EACH);
    rules.set_max_battles(20);
  }
  rules.set_fog(static_cast<wire::Rules::Fog>(seed % 3));
  if (setting.mode() == wire::Setting::MAP) {
    rules.set_reorganise(true);
    rules.set_recover_percent(25 + random.below(50));
    rules.set_march_to_the_guns(true);
    rules.set_supply_range(1 + random.below(3));
    rules.set_attrition(1);
    rules.set_break_percent(20);
    rules.set_winner_advances(!random.one_in(3));
  }
  return founding;
}

using Check = std::function<void(World&, RandomPlayer&)>;

void check_throughout(int default_seeds, const Check& check) {
  for (int number = 1; number <= trials("VEDETTE_SEEDS", default_seeds); ++number) {
    const auto seed = static_cast<std::uint32_t>(number);
    RandomPlayer random{seed};
    World world{founding_with_every_rule(seed, random), seed};
    world.add_seat("spectator", "Gallery");
    for (int turn = 0; turn < 250 && !world.umpire().table().has_ending(); ++turn) {
      SCOPED_TRACE(fmt::format("seed {}, turn {}", seed, turn));
      play_random_turn(world, random);
      if (const Board& board = world.umpire().state().board; !is_ladder(board)) {
        Peer& player = world.side(random.any(board.sides()));
        player.attempt(random.army_order(player));
        if (has_powers(player.state().board.setting())) {
          player.attempt(random.treaty_order(player));
        }
        if (Peer& payer = random.one_in(8) ? world.umpire() : player;
            !payer.state().board.setting().resources().empty()) {
          payer.attempt(random.realm_order(payer));
        }
      }
      check(world, random);
      if (testing::Test::HasFailure()) {
        return;
      }
    }
    ASSERT_THAT(world.server_log(), IsEmpty());
  }
}

/// The first two seats are the sides, or a ladder's first two players.
std::array<Peer*, 4> seats_of(World& world) {
  return {&world.red(), &world.black(), &world.umpire(), &world.seat("Gallery")};
}

/// Returns null if no battle has been fought.
const Battle* any_closed_battle(const Peer& umpire, RandomPlayer& random) {
  const int number = 1 + random.below(umpire.table().battles_fought() + 1);
  return find_battle(umpire.view().battles(), number) == nullptr
             ? client::known_battle(umpire.state(), number)
             : nullptr;
}

void amend_to(Peer& umpire, const wire::Result& result) {
  umpire::Ruling ruling;
  ruling.set_reason("why");
  if (result.winner() == wire::UNDECIDED) {
    ruling.mutable_void_result()->set_battle(result.battle());
  } else {
    *ruling.mutable_amend()->mutable_result() = result;
  }
  wire::Request request;
  request.set_ruling(ruling.SerializeAsString());
  const wire::Answer answer = umpire.send(request).value();
  ASSERT_FALSE(answer.has_refusal()) << answer.refusal().message();
}

TEST(RandomCampaigns, AmendingThereAndBackChangesNothing) {
  int tried = 0;
  check_throughout(18, [&tried](World& world, RandomPlayer& random) {
    Peer& umpire = world.umpire();
    const Battle* closed = random.one_in(8) ? any_closed_battle(umpire, random) : nullptr;
    if (closed == nullptr || umpire.table().has_ending() || umpire.table().paused()) {
      return;
    }
    const Battle battle = *closed;
    umpire("pause");
    umpire.news();
    const Strings before = armies_text(umpire);
    wire::Result standing = client::standing_result(umpire.state(), battle.number());
    standing.set_battle(battle.number());
    for (const std::string& command :
         split(random.one_in(3) ? fmt::format("void {} why", battle.number())
                                : fmt::format("{};amend {} why",
                                              random.draft(battle, umpire.state().board.setting()),
                                              battle.number()),
               ';')) {
      umpire.attempt(command);
    }
    if (!same(client::standing_result(umpire.state(), battle.number()), standing)) {
      ++tried;
      amend_to(umpire, standing);
    }
    EXPECT_EQ(difference_between(armies_text(umpire), before), "") << umpire.news();
    umpire("resume");
  });
  EXPECT_GT(tried, 20);
}

TEST(RandomCampaigns, TheirHistoryGivesTheArmiesAsTheyStand) {
  int tried = 0;
  check_throughout(18, [&tried](World& world, RandomPlayer& random) {
    if (!random.one_in(20) || has_platoons(world.umpire().state().board)) {
      return;
    }
    const auto stored = host::Campaign::load(world.storage().stored());
    const rules::Game& game = stored->game();
    if (!game.position().closed_battles.all().empty()) {
      ++tried;
      const rules::AlternativeHistory replayed{game,
                                               game.position().closed_battles.all().front().result};
      EXPECT_EQ(difference_between(armies_text(game.board(), rules::truth_of(replayed.position())),
                                   armies_text(game.board(), rules::truth_of(game.position()))),
                "");
    }
  });
  EXPECT_GT(tried, 10);
}

TEST(RandomCampaigns, AConnectedClientHasTheViewOfAFreshOne) {
  check_throughout(18, [](World& world, RandomPlayer& /*random*/) {
    for (Peer* peer : seats_of(world)) {
      wire::Request request;
      request.mutable_recall()->set_audience(peer->view().audience());
      const wire::View fresh = peer->send(request).value().view();
      if (!same(peer->view(), fresh)) {
        EXPECT_EQ(peer->view().DebugString(), fresh.DebugString());
      }
    }
  });
}

/// Returns each stack's SP if there is no fog, and otherwise its number of formations.
std::map<Area, int> stacks_in_sight(const Peer& peer, Side side) {
  std::map<Area, int> sighted;
  for (const wire::Sighting& sighting : known_sightings(peer.view())) {
    if (sighting.in_sight().side() == side) {
      sighted[sighting.area()] = has_no_fog(peer.state().board.rules())
                                     ? sp_of(sighting).value()
                                     : sighting.in_sight().formations();
    }
  }
  return sighted;
}

TEST(RandomCampaigns, OnAnOpenMapEverySeatSeesTheStacksAsTheyStand) {
  int seen = 0;
  check_throughout(18, [&seen](World& world, RandomPlayer& /*random*/) {
    const wire::Rules& rules = world.umpire().state().board.rules();
    if (!is_map_open(rules) || world.umpire().card() == 0 || world.umpire().table().has_ending()) {
      return;
    }
    const auto sides = world.umpire().state().board.sides();
    for (const Side side : sides) {
      std::map<Area, int> stacks;
      for (const Formation& formation : known_army(world.umpire().view(), side).formations()) {
        stacks[formation.area()] += has_no_fog(rules) ? sp_of(formation.units()) : 1;
      }
      for (const Peer* peer :
           {&world.side(rivals_of(sides, side).back()), &world.seat("Gallery")}) {
        const std::map<Area, int> sighted = stacks_in_sight(*peer, side);
        seen += static_cast<int>(sighted.size());
        EXPECT_EQ(sighted, stacks);
      }
    }
  });
  EXPECT_GT(seen, 1000);
}

/// Returns each query with no arguments, and with one of the first arguments that the seat would be
/// offered.
Strings queries_for(const Peer& peer, RandomPlayer& random) {
  Strings queries;
  for (const client::CommandSpec* command : client::within_scope(
           client::grammar_for(peer.state().seat.audience()), peer.state().board)) {
    if (command->is_query) {
      const std::string name{command->name};
      queries.push_back(name);
      if (const Strings next = client::next_arguments(peer.state(), name + " "); !next.empty()) {
        queries.push_back(
            name + " " +
            next.at(static_cast<std::size_t>(random.below(static_cast<int>(next.size())))));
      }
    }
  }
  return queries;
}

TEST(RandomCampaigns, EveryQueryAnswers) {
  int answered = 0;
  check_throughout(8, [&answered](World& world, RandomPlayer& random) {
    if (!random.one_in(25) && !world.umpire().table().has_ending()) {
      return;
    }
    for (Peer* peer : seats_of(world)) {
      const client::ClientState& state = peer->state();
      EXPECT_FALSE(client::view_json(state.board, state.view, state.seat).empty());
      for (const std::string& query : queries_for(*peer, random)) {
        const client::CommandReply reply = peer->attempt(query);
        answered += reply.refusal ? 0 : 1;
        EXPECT_TRUE(reply.refusal ? !reply.refusal->message().empty()
                                  : !reply.text.empty() || !reply.data.is_null() ||
                                        reply.then == client::CommandReply::NextStep::kShowView)
            << query;
      }
    }
  });
  EXPECT_GT(answered, 500);
}

}  // namespace
}  // namespace vedette::test
