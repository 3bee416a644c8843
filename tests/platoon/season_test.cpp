// Points, pairing, the end of a season, and what an organiser takes away from it.

#include <map>
#include <numeric>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "client/seat/text/situation_text.h"
#include "common/base/limits.h"
#include "common/battle/lineups.h"
#include "common/platform/files.h"
#include "server/rules/ladder/matching.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/process.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

Strings open_pairs(World& world) {
  return texts_of(world.umpire().view().battles(),
                  [](const wire::Battle& battle) { return join(platoons_of(battle), "-"); });
}

/// The first platoon of each game wins it, and takes a reward that needs no die.
Strings play_round(World& world, const std::string& command = "round") {
  world.umpire()(command);
  Strings pairs = open_pairs(world);
  for (const wire::Battle& battle : Battles{world.umpire().view().battles()}) {
    const std::string winner = platoons_of(battle).front();
    report_game(world, battle.number(), "winner " + winner);
    world.umpire()(fmt::format("reward {} roll", winner));
  }
  return pairs;
}

/// Returns what the command saves when it is given a file's name.
std::string saved_by(Peer& peer, const std::string& command) {
  const TemporaryFolder folder;
  peer(fmt::format("{} {}", command, (folder.path() / "saved").string()));
  return read_file(folder.path() / "saved", limits::kFileBytes);
}

using Costs = std::vector<std::int64_t>;

Costs min_by_brute_force(std::vector<std::size_t> players,
                         const std::vector<rules::PairingCriterion>& criteria) {
  std::optional<Costs> best;
  for (std::size_t index = 1; index < players.size(); ++index) {
    std::vector<std::size_t> rest{players.begin() + 1, players.end()};
    std::erase(rest, players[index]);
    Costs costs = min_by_brute_force(rest, criteria);
    for (std::size_t level = 0; level < costs.size(); ++level) {
      costs[level] += criteria[level](players[0], players[index]);
    }
    best = std::min(best.value_or(costs), costs);
  }
  return best.value_or(Costs(criteria.size()));
}

std::vector<std::size_t> first_indexes(std::size_t count) {
  std::vector<std::size_t> indexes(count);
  std::iota(indexes.begin(), indexes.end(), 0);
  return indexes;
}

TEST(Matching, AgreesWithBruteForceForUpToTenPlayers) {
  for (std::size_t trial = 0; trial < 200; ++trial) {
    std::mt19937 random{trial};
    const std::size_t players = 2 + 2 * (trial % 5);
    std::vector<rules::PairingCriterion> criteria;
    for (const unsigned limit : {2U, 4U, 2U, 50U}) {
      Costs table(players * players);
      std::ranges::generate(table, [&] { return static_cast<std::int64_t>(random() % limit); });
      criteria.emplace_back([table, players](std::size_t one, std::size_t other) {
        return table[one * players + other];
      });
    }
    Costs costs(criteria.size());
    std::set<std::size_t> paired;
    for (const auto& [one, other] : rules::best_matching(players, criteria)) {
      paired.insert({one, other});
      for (std::size_t level = 0; level < costs.size(); ++level) {
        costs[level] += criteria[level](one, other);
      }
    }
    ASSERT_EQ(paired.size(), players);
    ASSERT_EQ(costs, min_by_brute_force(first_indexes(players), criteria)) << trial;
  }
}

TEST(Pairing, MakesNoRematchThatCouldBeAvoidedWhoeverComes) {
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    std::mt19937 random{seed};
    const Strings names = split("A B C D E F G H I J", ' ');
    const auto world = drill_ladder(join(names, " "));
    world->umpire()("rule rounds 0");
    std::map<std::string, std::int64_t> met;
    for (int round = 0; round < 12; ++round) {
      Strings here = names;
      Strings away;
      for (auto count = 1 + random() % 5; count > 0; --count) {
        away.push_back(here[random() % here.size()]);
        std::erase(here, away.back());
      }
      const rules::PairingCriterion times_met = [&](std::size_t one, std::size_t other) {
        return other < here.size() ? met[here[one] + "-" + here[other]] : 0;
      };
      const std::int64_t fewest =
          min_by_brute_force(first_indexes(here.size() + here.size() % 2), {times_met}).front();
      std::int64_t rematches = 0;
      for (const std::string& pair : play_round(*world, "round without " + join(away, ", "))) {
        rematches += met[pair]++;
      }
      ASSERT_EQ(rematches, fewest) << seed << " " << round;
    }
  }
}

TEST(Pairing, KeepsTeamsApartEvenAtTheCostOfARematch) {
  std::string platoons;
  for (const auto& [name, team] :
       {std::pair{"A", "North"}, {"B", "north"}, {"C", "South"}, {"D", "South"}}) {
    platoons += typed_platoon(name, fmt::format("team = '{}'", team));
  }
  World world{founding_of(drill_ladder_text(platoons)), 1};
  world.umpire()("rule keep_apart team; start");
  for (int round = 0; round < 3; ++round) {
    world.umpire()("round");
    EXPECT_THAT(open_pairs(world), AllOf(Not(Contains("A-B")), Not(Contains("C-D"))));
    for (const wire::Battle& battle : Battles{world.umpire().view().battles()}) {
      report_game(world, battle.number(), "winner draw");
    }
  }
  EXPECT_THAT(join(world.umpire()("rules").text, " "),
              HasSubstr("platoons of one team are kept apart"));
}

TEST(Pairing, SwissMeetsNeighboursAndGivesTheByeToTheLast) {
  const auto world = drill_ladder("A B C D E");
  world->umpire()("rule pairing swiss");
  EXPECT_THAT(play_round(*world), ElementsAre("A-B", "C-D"));
  EXPECT_THAT(play_round(*world), ElementsAre("A-C", "B-E"));
}

TEST(Pairing, SwissNeverGivesTheLeaderAByeThatALowerPlatoonCouldHave) {
  const auto world = drill_ladder("A B C D E");
  world->umpire()("rule pairing swiss");
  for (const auto& [first, second] : {std::pair{"A", "C"}, {"A", "B"}}) {
    world->umpire()("round");
    for (const char* winner : {first, second}) {
      report_game(*world, battle_of(world->umpire().view().battles(), winner)->number(),
                  fmt::format("winner {}", winner));
      world->umpire()(fmt::format("reward {} roll", winner));
    }
  }
  world->umpire()("round");
  EXPECT_NE(battle_of(world->umpire().view().battles(), "A"), nullptr);
  EXPECT_EQ(battle_of(world->umpire().view().battles(), "C"), nullptr);
}

TEST(Pairing, TakesAByeBackFromAPlatoonThatPlaysAfterAll) {
  const auto world = drill_ladder("A B C D");
  world->umpire()("rule points.bye 2; round without D");
  const auto row_of_a = [&] {
    return *find_by(world->umpire().view().standings(), &wire::Standing::platoon, "A");
  };
  const auto told = [&](const char* seat) {
    const client::ClientState& state = world->seat(seat).state();
    return client::situation_text(state.board, state.view, state.seat);
  };
  EXPECT_EQ(row_of_a().points(), 2);
  EXPECT_THAT(told("A"), StartsWith("You have the bye in round 1."));
  EXPECT_THAT(told("D"), StartsWith("You have no game."));
  world->umpire()("fixture A vs D");
  EXPECT_FALSE(world->umpire().table().league().has_bye());
  EXPECT_EQ(row_of_a().points(), 0) << "for a seat that stayed connected";
  world->restart();
  EXPECT_EQ(row_of_a().byes(), 0);
  EXPECT_EQ(row_of_a().points(), 0);
}

TEST(Points, AreTheScenariosAndCountGamesApartFromThem) {
  std::string text = drill_ladder_text(typed_platoon("A") + typed_platoon("B"));
  text.insert(text.find("rounds"), "points = { win = 2, draw = 2, loss = 1 }\n");
  World world{founding_of(text), 1};
  play_game(world, "A vs B", "winner draw");
  play_game(world, "A vs B", "winner A");
  EXPECT_EQ(
      saved_by(world.umpire(), "standings"),
      "\xEF\xBB\xBF"
      R"("Place","Platoon","Team","Played","Won","Drawn","Lost","Byes","Points","Sackings","Retired","Player")"
      "\r\n"
      R"("1","A","","2","1","1","0","0","4","0","no","")"
      "\r\n"
      R"("2","B","","2","0","1","1","0","3","0","no","")"
      "\r\n");
}

TEST(LastRound, LeavesItsRewardsToBePicked) {
  World world{founding_of(drill_ladder_text(typed_platoon("A") + typed_platoon("B"))), 1};
  world.umpire()("rule rounds 1");
  play_game(world, "A vs B", "winner A");
  Peer& winner = world.seat("A");
  ASSERT_TRUE(winner.table().has_ending());
  EXPECT_EQ(winner.refused("challenge B").code(), Refusal::WRONG_PHASE);
  EXPECT_EQ(world.seat("B").refused("reward B roll").code(), Refusal::NOTHING_TO_DO);
  EXPECT_THAT(duties_of(winner.state()),
              ElementsAre(Duty{.kind = Duty::Kind::kChooseReward, .platoon = "A"}));
  world.restart();
  winner("reward A roll");
  EXPECT_THAT(duties_of(winner.state()), IsEmpty());
  EXPECT_TRUE(winner.table().has_ending());
}

TEST(LastRound, GivesWayToMoreRoundsAndToNoOtherChangeOfRule) {
  const auto world = drill_ladder("A B");
  world->umpire()("rule rounds 1");
  play_round(*world);
  EXPECT_EQ(world->umpire().refused("rule points.win 9").code(), Refusal::WRONG_PHASE);
  world->umpire()("rule rounds 2");
  EXPECT_FALSE(world->umpire().table().has_ending());
  play_round(*world);
  EXPECT_TRUE(world->umpire().table().has_ending());
  world->umpire()("rule rounds 0; finish");
  EXPECT_EQ(world->umpire().refused("rule rounds 9").code(), Refusal::WRONG_PHASE);
}

TEST(Results, ComeAsAmendedAndKeepNamesAsText) {
  const auto world = drill_ladder("=A B");
  world->umpire()("round");
  report_game(*world, 1, "winner B");
  world->umpire()("result 1 winner =A; result 1 lost B S1; amend 1 misheard");
  EXPECT_THAT(saved_by(world->seat("B"), "results"),
              AllOf(HasSubstr("\r\n\"1\",\"1\","), EndsWith(R"("'=A","B","'=A","","S1")"
                                                            "\r\n")));
}

TEST(NightsSheets, HaveTheFixturesAndThenAPageForEachGame) {
  const auto world = drill_ladder("E Allies C D <b>");
  EXPECT_EQ(world->umpire().refused("muster all night.html").code(), Refusal::NOTHING_TO_DO);
  world->umpire()("round");
  const std::string page = saved_by(world->umpire(), "muster all");
  EXPECT_THAT(
      page, AllOf(HasSubstr("<li>E has the bye</li>"), HasSubstr("<li>Battle 2: C against D</li>"),
                  HasSubstr("against &#60;b&#62;"), HasSubstr("<h1>Battle 1"),
                  HasSubstr("<h1>Battle 2")));
  EXPECT_TRUE(world->umpire()("muster allies").sheet);
}

}  // namespace
}  // namespace vedette::test
