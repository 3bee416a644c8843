// Fair: the audit, the roll log, and the distributions.
#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <numeric>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "client/link/evidence_recorder.h"
#include "common/audit/audit.h"
#include "common/chance/draws.h"
#include "common/rulebook/house_rules.h"
#include "common/rulebook/pack.h"
#include "server/host/campaign/keyed_chance.h"
#include "tests/support/bots.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/process.h"
#include "tests/support/random_campaign.h"
#include "tests/support/solo_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Stands in for the machine on which a peer keeps its evidence.
class PlayersMachine {
 public:
  explicit PlayersMachine(const Peer& peer) : peer_(peer) { look(); }

  /// Takes the whole log at once, as on connecting.
  void look() {
    heard_ = peer_.state();
    recorder_.record(heard_, heard_.log.size());
  }

  /// Takes what is new one report at a time, as while it is connected.
  void listen() {
    while (heard_.log.size() < peer_.state().log.size()) {
      heard_.log.add(peer_.state().log[heard_.log.size()]);
      recorder_.record(heard_, 1);
    }
  }

  client::EvidenceRecorder& recorder() { return recorder_; }

  Audit result() const { return audit(client::read_evidence(file_)); }

 private:
  const Peer& peer_;
  client::ClientState heard_;
  TemporaryFolder folder_;
  std::filesystem::path file_ = folder_.path() / "evidence";
  client::EvidenceRecorder recorder_{file_};
};

using Forgery = std::vector<wire::Report>;

wire::Fact& first_fact(Forgery& log, bool (*is_wanted)(const wire::Fact&)) {
  return *std::ranges::find_if(log, is_wanted, &wire::Report::fact)->mutable_fact();
}

TEST(Audit, CoversARewardThatIsRolledAfterTheEnd) {
  World world{founding_of(drill_ladder_text(typed_platoon("A") + typed_platoon("B"))), 1};
  PlayersMachine machine{world.seat("B")};
  world.umpire()("rule rounds 1");
  play_game(world, "A vs B", "winner A");
  machine.listen();
  const int dice = machine.result().dice;
  world.seat("A")("reward A roll");
  machine.listen();
  EXPECT_THAT(machine.result().faults, IsEmpty());
  EXPECT_GT(machine.result().dice, dice);
}

TEST(Fair, EveryCardAndDieOfRandomCampaignsPassesTheAudit) {
  for (int number = 1; number <= trials("VEDETTE_SEEDS", 6); ++number) {
    SCOPED_TRACE(fmt::format("seed {}", number));
    RandomPlayer random{static_cast<std::uint32_t>(number)};
    World world{random_founding(static_cast<std::uint32_t>(number)),
                static_cast<std::uint32_t>(number)};
    std::array<PlayersMachine, 2> machines{PlayersMachine{world.black()},
                                           PlayersMachine{world.umpire()}};
    for (int turn = 1; !world.umpire().table().has_ending(); ++turn) {
      play_random_turn(world, random);
      if (turn == 60 && number % 2 == 0) {
        std::ranges::for_each(machines, &PlayersMachine::listen);
        world.restore_to(world.storage().stored().size() - 15);
        std::ranges::for_each(machines, &PlayersMachine::look);
      } else if (turn == 30) {
        world.umpire().attempt("rule jokers 4");
      }
    }
    for (PlayersMachine& machine : machines) {
      machine.listen();
      const Audit result = machine.result();
      EXPECT_THAT(result.faults, IsEmpty());
      EXPECT_GT(result.cards + result.dice, 10);
      EXPECT_EQ(result.unchecked + result.scripted + result.before_commitment, 0);
    }
  }
}

TEST(Fair, TheAuditHoldsAcrossUndosEvenOfTheEnd) {
  World world{played_alone(founding_of(source_file("server/scenarios/frontier.toml")), "red"), 2};
  PlayersMachine machine{world.red()};
  for (const int card : {10, 20, std::numeric_limits<int>::max()}) {
    play_bots(world, card);
    machine.listen();
    world.red()("undo; undo; undo");
  }
  play_bots(world);
  machine.listen();
  const Audit result = machine.result();
  EXPECT_THAT(result.faults, IsEmpty());
  EXPECT_EQ(result.undos, 9);
  EXPECT_EQ(result.cards, world.red().card());
  EXPECT_EQ(result.unchecked, 0);
}

TEST(Fair, EachCommandsNonceCountsAndTheAuditHoldsAcrossTurns) {
  World world{founding_of(source_file("server/scenarios/hundred-days.toml")), 1};
  PlayersMachine machine{world.seat("Ney")};
  for (const wire::Command& command : world.red().state().board.setting().commands()) {
    world.seat(command.name())("ready");
  }
  play_bots(world, 20);
  world.umpire()("rewind 12 why");
  play_bots(world);
  machine.listen();
  const Audit result = machine.result();
  EXPECT_THAT(result.faults, IsEmpty());
  EXPECT_GT(result.cards, 20);
  EXPECT_EQ(result.unchecked + result.without_nonce, 0);
}

TEST(Fair, TheAuditCatchesAnyTampering) {
  World world{founding_of(source_file("server/scenarios/frontier.toml")), 3};
  play_bots(world);
  using Tampering = void (*)(Forgery&);
  const std::vector<std::pair<Tampering, std::string>> tamperings{
      {[](Forgery& log) {
         wire::CardTurned& turned = *first_fact(log, [](const wire::Fact& fact) {
                                       return fact.card_turned().number() == 9;
                                     }).mutable_card_turned();
         turned.set_card(turned.card() == wire::CARD_KH ? wire::CARD_KD : wire::CARD_KH);
       },
       "card 9: K"},
      {[](Forgery& log) {
         wire::Scouted& scouted = *first_fact(log, [](const wire::Fact& fact) {
                                     return fact.has_scouted();
                                   }).mutable_scouted();
         scouted.set_die(scouted.die() % 6 + 1);
       },
       "scouts"},
      {[](Forgery& log) {
         wire::BattleDice& dice =
             *first_fact(log, [](const wire::Fact& fact) { return fact.has_battle_closed(); })
                  .mutable_battle_closed()
                  ->mutable_dice();
         dice.set_defender(1, dice.defender(1) % 6 + 1);
       },
       "battle 1, defence"},
      {[](Forgery& log) { log.back().mutable_fact()->mutable_fairness()->set_key("another"); },
       "matches the commitment"}};
  for (const auto& [tamper, cause] : tamperings) {
    client::ClientState told = world.red().state();
    Forgery forged{told.log.begin(), told.log.end()};
    tamper(forged);
    for (const wire::Report& report : forged) {
      told.log.add(report);
    }
    const TemporaryFolder folder;
    client::EvidenceRecorder{folder.path() / "evidence"}.record(told, told.log.size());
    EXPECT_THAT(audit(client::read_evidence(folder.path() / "evidence")).faults,
                Contains(HasSubstr(cause)));

    // Putting the record right afterwards hides nothing.
    client::EvidenceRecorder{folder.path() / "evidence"}.record(world.red().state(),
                                                                told.log.size());
    EXPECT_THAT(audit(client::read_evidence(folder.path() / "evidence")).faults,
                Contains(HasSubstr("no longer what this machine was told")));
  }
  PlayersMachine honest{world.red()};
  EXPECT_THAT(honest.result().faults, IsEmpty());
  EXPECT_EQ(honest.result().before_commitment, honest.result().cards + honest.result().dice);
  honest.recorder().record_nonce("sixteen bytes...");
  EXPECT_THAT(honest.result().faults, ElementsAre(HasSubstr("nonce")));
}

TEST(Fair, ScriptedChanceRewindsAndRestoresShowAsSuch) {
  World world{{.black = "Foe C2 4", .cards = "2H 3H", .dice = "4"}};
  PlayersMachine machine{world.red()};
  world.red()("move Van C2");
  world.umpire()("rewind 2 why");
  world.restore_to(world.storage().stored().size());
  EXPECT_THAT(failure_of([&] { machine.result(); }), HasSubstr("only when the campaign ends"));
  world.red()("move Van C2");
  EXPECT_THAT(world.red()("rolls").text,
              testing::IsSupersetOf<testing::Matcher<std::string>>(
                  {"   1  card 1: 2H (scripted)", "   2  Van scouts C2: 4 (scripted)",
                   HasSubstr("rewinds to card 2"), HasSubstr("restored the campaign"),
                   testing::MatchesRegex("   4  Van scouts C2: [1-6]"),
                   StartsWith("Totals for faces 1 to 6: ")}));
  EXPECT_THAT(join(world.black()("rolls").text, "\n"),
              AllOf(HasSubstr("   2  card 2: 3H"), Not(HasSubstr("scouts"))));
  world.umpire()("finish");
  machine.look();
  const Audit result = machine.result();
  EXPECT_THAT(result.faults, IsEmpty());
  EXPECT_EQ(std::tuple(result.scripted, result.rewinds, result.restores, result.without_nonce),
            std::tuple(3, 1, 1, result.cards + result.dice));
}

/// Returns Pearson's statistic, as a number of standard deviations from what chance would give.
double unevenness(const std::vector<int>& counts) {
  const double expected =
      std::accumulate(counts.begin(), counts.end(), 0.0) / static_cast<double>(counts.size());
  const auto freedom = static_cast<double>(counts.size() - 1);
  const double statistic =
      std::accumulate(counts.begin(), counts.end(), 0.0, [&](double sum, int count) {
        return sum + (count - expected) * (count - expected) / expected;
      });
  return std::abs(statistic - freedom) / std::sqrt(2 * freedom);
}

TEST(Fair, DiceAreEvenAndIndependentAndAnyCardMayComeAnywhere) {
  host::KeyedChance chance{{}};
  chance.use_key("a key for this test");
  for (const std::size_t faces : {6U, 10U}) {
    std::vector<int> pairs(faces * faces);
    const auto roll = [&](ChanceStream stream) {
      return static_cast<std::size_t>(chance.roll_die(stream, static_cast<int>(faces)) - 1);
    };
    for (int rolls = 0; rolls < 15'000; ++rolls) {
      const std::size_t first = roll(ChanceStream::kRedDice);
      ++pairs.at(first * faces +
                 roll(rolls % 2 == 0 ? ChanceStream::kRedDice : ChanceStream::kBlackDice));
    }
    EXPECT_LT(unevenness(pairs), 4) << faces;
  }
  const std::vector<Card> whole = full_pack(founding_of(scenario_text({})).scenario().setting());
  std::vector<int> places(whole.size() * whole.size());
  for (int packs = 0; packs < 600; ++packs) {
    for (std::vector<Card> pack = whole; !pack.empty();) {
      const Card card = chance.draw_card(pack);
      ASSERT_EQ(std::erase(pack, card), 1U);
      ++places.at(pack.size() * whole.size() + static_cast<std::size_t>(card - 1));
    }
  }
  EXPECT_LT(unevenness(places), 4);
  EXPECT_GT(unevenness({5000, 5000, 5000, 5000, 5000, 5500}), 4);
}

}  // namespace

}  // namespace vedette::test
