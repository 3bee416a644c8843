#include "server/simulation/simulated_campaign.h"

#include <random>

#include "common/base/failure.h"
#include "common/bot/bot.h"
#include "common/map/relations.h"
#include "server/rules/map/deploying.h"
#include "server/rules/modes/automatic_steps.h"
#include "server/rules/modes/orders.h"
#include "server/rules/platoon/careers.h"

namespace vedette::simulation {
namespace {

/// Dice and cards that follow from a seed. It uses no distribution, since the standard fixes only
/// the generator's output.
class SeededChance final : public rules::ChanceSource {
 public:
  explicit SeededChance(std::uint64_t seed) : random_(seed) {}

  int roll_die(ChanceStream stream, int faces) override {
    return 1 + static_cast<int>(pick(stream, static_cast<std::size_t>(faces)));
  }
  Card draw_card(std::span<const Card> left) override {
    return left[pick(ChanceStream::kDeck, left.size())];
  }
  std::size_t pick(ChanceStream /*stream*/, std::size_t choices) override {
    return random_() % choices;
  }

  std::uint64_t next_seed() { return random_(); }

 private:
  std::mt19937_64 random_;
};

/// Plays one campaign between the sides' agents, and keeps the log that each side would be sent.
class CampaignSimulator {
 public:
  CampaignSimulator(const journal::Scenario& scenario, const PerSide<AgentFactory>& players,
                    std::uint64_t seed)
      : game_(scenario.setting()),
        chance_(seed),
        play_(game_, chance_, [this](const journal::Event& event) { record_event(event); }) {
    for (const Side side : game_.board().sides()) {
      agents_[side] = players[side](chance_.next_seed());
    }
    rules::raise_armies(play_, scenario);
    for (const wire::Enlistment& enlistment : scenario.platoons()) {
      rules::enlist(play_, enlistment);
    }
  }

  SimulatedCampaign run(const std::stop_token& stop) && {
    for (rules::run_automatic_steps(play_); !play_.table().has_ending() && !stop.stop_requested();
         rules::run_automatic_steps(play_)) {
      const Side first =
          play_.table().card_number() == 0 ? wire::RED : side_of(play_.table().card());
      if (!take_order(first) && !any_of(rivals_of(game_.board().sides(), first),
                                        [this](Side side) { return take_order(side); })) {
        throw Failure("No side has an order on card {}.", play_.table().card_number());
      }
    }
    result_.ending = play_.table().ending();
    result_.sittings = play_.table().runs();
    return std::move(result_);
  }

 private:
  bool take_order(Side side) {
    std::optional<wire::Order> order = agents_[side](play_.knowledge(side), logs_[side]);
    if (!order) {
      return false;
    }
    order->set_revision(game_.revision(side));
    if (const MaybeRefusal refusal = rules::give_order(play_, {side, ""}, *order)) {
      throw Failure("{} was refused: {}", side_word(game_.board().setting(), side),
                    refusal->message());
    }
    return true;
  }

  void record_event(const journal::Event& event) {
    const wire::Fact& fact = event.fact();
    const int card = game_.position().table.card_number();
    for (const Side side : game_.board().sides()) {
      if (contains(event.told(), audience_of(side))) {
        wire::Report& report = logs_[side].emplace_back();
        report.set_number(static_cast<int>(logs_[side].size()));
        report.set_card(card);
        *report.mutable_fact() = fact;
      }
    }
    if (fact.has_scouted() && !result_.first_contact) {
      result_.first_contact = card;
    } else if (fact.resource_changed().has_unpaid()) {
      result_.went_bankrupt[fact.resource_changed().side()] = true;
    } else if (fact.has_card_turned()) {
      result_.cards_turned.push_back(fact.card_turned().card());
    } else if (fact.has_battle_opened()) {
      result_.battles.push_back(fact.battle_opened().area());
    } else if (fact.has_halted() && game_.board().rules().battles() == wire::Rules::TABLE) {
      ++result_.club_nights;
    }
  }

  rules::Game game_;
  SeededChance chance_;
  rules::RuleContext play_;
  PerSide<Agent> agents_;
  PerSide<std::vector<wire::Report>> logs_;
  SimulatedCampaign result_;
};

}  // namespace

AgentFactory bot_factory(bot::Level level, const bot::Policy& policy) {
  return [level, policy](std::uint64_t seed) -> Agent {
    return
        [bot = bot::Bot{{.level = level, .seed = seed, .leaves_battles_until_halt = true}, policy}](
            const SideKnowledge& knowledge, std::span<const wire::Report> log) mutable {
          return bot.choose_order(knowledge, log);
        };
  };
}

SimulatedCampaign simulate_campaign(const journal::Scenario& scenario,
                                    const PerSide<AgentFactory>& players, std::uint64_t seed,
                                    const std::stop_token& stop) {
  return CampaignSimulator{scenario, players, seed}.run(stop);
}

}  // namespace vedette::simulation
