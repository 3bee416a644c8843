// Seeded random seasons of both built-in platoon scenarios.
#include <cstdint>
#include <regex>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "common/orders/view_queries.h"
#include "common/reports/log_queries.h"
#include "common/rulebook/numbers.h"
#include "tests/support/audits.h"
#include "tests/support/bots.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/process.h"
#include "tests/support/random_play.h"
#include "tests/support/replay.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

journal::Founding default_season(const std::string& name) {
  return founding_of(source_file("server/scenarios/" + name + ".toml"));
}

/// Returns a built-in season with the factions that use every kind of entry, and that kind of dice.
journal::Founding with_printed_tables(const std::string& name, wire::Rules::Dice dice) {
  const std::string text =
      std::regex_replace(source_file("server/scenarios/" + name + ".toml"),
                         std::regex{"Parish Militia|Works Column"}, "Travelling Fair");
  journal::Founding founding = founding_of(
      std::regex_replace(text, std::regex{"County Yeomanry|Marsh Runners"}, "College Rifles"));
  founding.mutable_scenario()->mutable_setting()->mutable_rules()->set_dice(dice);
  return founding;
}

journal::Founding printed_season(std::uint32_t seed) {
  return with_printed_tables(seed % 2 == 0 ? "ladder" : "county",
                             seed % 3 == 0 ? wire::Rules::SERVER : wire::Rules::PLAYERS);
}

void answer_last_questions(RandomPlayer& random, const std::vector<Peer*>& players) {
  for (Peer* player : players) {
    while (known_platoon(player->view(), player->state().seat.platoon())->has_question()) {
      (*player)(random.legal_command(*player));
    }
  }
}

/// Expects results and rosters to add up, as they must when no ruling disturbs them.
void expect_season_adds_up(const Peer& umpire) {
  for (const wire::Standing& row : umpire.view().standings()) {
    int musters = 0;
    int rewards = 0;
    int streak = 0;
    for (const auto& [chapter, reason] : history_of(umpire.state().log, row.platoon())) {
      musters += chapter.has_muster() ? 1 : 0;
      rewards += chapter.has_reward() ? 1 : 0;
      if (chapter.has_engagement()) {
        streak = chapter.engagement().fortune() == wire::Engagement::LOST
                     ? (streak + 1) % kDefeatsToSack
                     : 0;
      }
    }
    const Platoon& platoon = *known_platoon(umpire.view(), row.platoon());
    EXPECT_EQ(musters, row.played());
    EXPECT_EQ(rewards + (owed_choice(platoon, wire::Choice::REWARD) == nullptr ? 0 : 1), row.won());
    EXPECT_EQ(streak, platoon.streak());
    EXPECT_EQ(row.points(), 3 * row.won() + row.drawn());
  }
}

/// Plays a season and returns its journal. The server checks the invariants after each order, and
/// logs a fault if one fails.
Strings play_season(journal::Founding founding, std::uint32_t seed, bool with_rulings) {
  RandomPlayer random{seed};

  founding.mutable_scenario()->mutable_setting()->mutable_rules()->set_max_packs(2);
  World world{founding, seed};
  Peer& umpire = world.umpire();
  std::vector<Peer*> players;
  for (const wire::Enlistment& platoon : founding.scenario().platoons()) {
    players.push_back(&world.seat(platoon.platoon()));
  }
  for (int turn = 0; !umpire.table().has_ending(); ++turn) {
    ensure(turn < 5000 && world.server_log().empty(),
           "the season ends without a fault: " + join(world.server_log(), " "));
    std::vector<Peer*> wanted = players;
    std::erase_if(wanted, [](const Peer* peer) { return !client::is_wanted(peer->state()); });
    if (wanted.empty()) {
      // A game that a ruling has voided is never made up.
      if (umpire.attempt("round").refusal && with_rulings) {
        umpire("finish");
      }
      continue;
    }
    Peer& player =
        *wanted.at(static_cast<std::size_t>(random.below(static_cast<int>(wanted.size()))));
    player(random.legal_command(player));
    if (with_rulings && random.one_in(4)) {
      for (const std::string& ruling : split(random.platoon_ruling(umpire), ';')) {
        umpire.attempt(ruling);
      }
    }
    if (random.one_in(80)) {
      world.restart();
    }
  }
  answer_last_questions(random, players);
  expect_audit_passes(*players.front());
  ensure_replay_agrees(world, {&umpire, players.front(), players.back()});
  EXPECT_THAT(world.server_log(), IsEmpty());
  if (!with_rulings) {
    expect_season_adds_up(umpire);
  }
  return world.storage().stored();
}

class RandomSeason : public testing::TestWithParam<std::uint32_t> {};

TEST_P(RandomSeason, OfALadderAddsUpAndReplays) {
  EXPECT_GT(play_season(default_season("ladder"), GetParam(), false).size(), 100U);
}

TEST_P(RandomSeason, OnTheMapAddsUpAndReplays) {
  EXPECT_GT(play_season(default_season("county"), GetParam(), false).size(), 100U);
}

TEST_P(RandomSeason, UnderRandomRulingsIsTheSameEachTime) {
  const journal::Founding scenario = default_season(GetParam() % 2 == 0 ? "ladder" : "county");
  EXPECT_TRUE(play_season(scenario, GetParam(), true) == play_season(scenario, GetParam(), true));
}

TEST_P(RandomSeason, WithPrintedTablesAndEitherKindOfDiceAddsUpAndReplays) {
  const journal::Founding scenario = printed_season(GetParam());

  EXPECT_GT(play_season(scenario, GetParam(), false).size(), 100U);
}

TEST_P(RandomSeason, WithPrintedTablesUnderRandomRulingsIsTheSameEachTime) {
  const journal::Founding scenario = printed_season(GetParam());
  EXPECT_TRUE(play_season(scenario, GetParam(), true) == play_season(scenario, GetParam(), true));
}

INSTANTIATE_TEST_SUITE_P(
    Seeds, RandomSeason,
    testing::Range(1U, 1U + static_cast<std::uint32_t>(trials("VEDETTE_SEASONS", 12))),
    testing::PrintToStringParamName());

TEST(Bot, AnswersPrintedTablesAndLeavesItsDiceToTheServer) {
  World world{with_printed_tables("county", wire::Rules::PLAYERS), 5};
  play_bots(world);
  EXPECT_GT(world.red().table().battles_fought(), 3);
  EXPECT_THAT(join(world.umpire()("rolls").text, "\n"), Not(HasSubstr("by hand")));
}

TEST(Bot, PlaysASideOfPlatoonsWithOnlyLegalOrders) {
  World world{founding_of(source_file("server/scenarios/county.toml")), 5};
  play_bots(world);
  EXPECT_GT(world.red().table().battles_fought(), 3);
  expect_season_adds_up(world.umpire());
}

}  // namespace

}  // namespace vedette::test
