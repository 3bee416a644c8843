// Undoing any number of orders and giving them again makes no difference to a campaign.
#include "server/scenario/files/built_ins.h"
#include "tests/support/random_play.h"
#include "tests/support/solo_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

journal::Founding solo_founding(std::uint32_t seed, RandomPlayer& random) {
  constexpr std::array kScenarios{"hundred-days", "frontier", "county", "empires", "successors"};
  journal::Founding founding =
      founding_of(std::string{scenario::built_in_text(kScenarios.at(seed % kScenarios.size()))});
  wire::Rules& rules = *founding.mutable_scenario()->mutable_setting()->mutable_rules();
  random.vary(rules);
  // The fixed deployments have stacks.
  rules.set_stack_limit(3);
  rules.set_fog(static_cast<wire::Rules::Fog>(seed % 3));
  rules.clear_pace();
  return played_alone(founding);
}

std::string campaign_text(const Peer& solo) {
  wire::View view = solo.view();
  // A revision only ever grows, so that an order from before an undo is known to be stale.
  view.clear_revision();
  view.mutable_truth()->clear_red_revision();
  view.mutable_truth()->clear_black_revision();
  view.mutable_truth()->clear_other_revisions();
  return view.DebugString();
}

/// An order that changed the campaign, and the campaign as it left it.
struct Played {
  std::string command;
  std::string campaign;
};

/// Gives the commands, and keeps each that is accepted and can be undone.
void play_and_keep(Peer& solo, const std::string& commands, std::vector<Played>& history) {
  for (const std::string& command : split(commands, ';')) {
    const std::size_t heard = solo.state().log.size();
    if (!solo.attempt(command).refusal && solo.state().log.size() > heard) {
      history.push_back({command, campaign_text(solo)});
    }
  }
}

/// Takes back that many orders and gives them again, and checks the campaign after each.
void undo_and_repeat(World& world, const std::vector<Played>& history, std::size_t orders,
                     bool restarts) {
  Peer& solo = world.seat("solo");
  for (std::size_t kept = history.size() - 1; kept >= history.size() - orders; --kept) {
    solo("undo");
    ASSERT_EQ(campaign_text(solo), history[kept - 1].campaign);
  }
  if (restarts) {
    world.restart();
    wire::Request request;
    request.mutable_chronicle();
    EXPECT_THAT(solo.send(request).value().page(), HasSubstr("A note"));
  }
  for (const Played& played : std::span{history}.last(orders)) {
    solo(played.command);
    ASSERT_EQ(campaign_text(solo), played.campaign);
  }
}

TEST(Undoing, AndRepeatingGivesTheSameCampaign) {
  int battles = 0;
  for (int number = 1; number <= trials("VEDETTE_SEEDS", 6); ++number) {
    SCOPED_TRACE(fmt::format("seed {}", number));
    const auto seed = static_cast<std::uint32_t>(number);
    RandomPlayer random{seed};
    World world{solo_founding(seed, random), seed};
    Peer& solo = world.seat("solo");
    solo("ready");
    std::vector<Played> history{{{}, campaign_text(solo)}};
    for (int turn = 0; turn < 120 && !solo.table().has_ending() && !HasFailure(); ++turn) {
      const wire::View& view = solo.view();
      if (random.one_in(10) && !has_platoons(solo.state().board)) {
        play_and_keep(solo, random.ruling(solo), history);
      } else if (!solo.state().board.setting().resources().empty() && random.one_in(3)) {
        play_and_keep(solo, random.realm_order(solo), history);
      } else if (!view.battles().empty() && random.one_in(2)) {
        play_and_keep(solo, fmt::format("dice {}", view.battles(0).number()), history);
      } else {
        play_and_keep(solo, random.legal_command(solo), history);
      }
      if (random.one_in(8)) {
        solo("say A note");
        const int most = std::min(static_cast<int>(history.size()), random.one_in(6) ? 60 : 5);
        undo_and_repeat(world, history, static_cast<std::size_t>(random.below(most)),
                        random.one_in(4));
      }
    }
    battles += solo.table().battles_fought();
    EXPECT_THAT(world.server_log(), IsEmpty());
  }
  EXPECT_GT(battles, 5);
}

}  // namespace
}  // namespace vedette::test
