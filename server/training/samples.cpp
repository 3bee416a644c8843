#include "server/training/samples.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <ranges>
#include <utility>

#include "common/map/relations.h"
#include "common/protocol/side_parts.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/chance_tables.h"
#include "common/rulebook/pack.h"
#include "server/simulation/simulated_campaign.h"
#include "server/training/seeded_random.h"

namespace vedette::training {
namespace {

/// The shares of campaigns against each opponent. The rest are against the normal level.
constexpr double kAgainstEasy = 0.5;
constexpr double kAgainstItself = 0.05;
/// The margin of victory has this share in the result, so that a settled campaign still teaches.
constexpr double kShareOfMargin = 0.2;
/// Platoon players come for games, so an attack that opens one earns a small reward.
constexpr float kRewardForGame = 0.04F;
/// A prediction's error is passed back to earlier samples, and shrinks by this factor with each
/// card.
constexpr float kAdvantageLambda = 0.88F;
constexpr float kValueLambda = 0.96F;

/// Adds to the maximum and the mean of each feature, which lie in that order at the start of
/// `pool`.
template <typename Group>
void add_to_pool(std::span<float> pool, const Group& features, float weight) {
  for (std::size_t index = 0; const float feature : as_inputs(features)) {
    pool[index] = std::max(pool[index], feature);
    pool[bot::kFeatureCount<Group> + index++] += feature * weight;
  }
}

/// The steps' means are weighted by their `probabilities`.
PooledFeatures pool_features(const bot::Observation& observation,
                             std::span<const float> probabilities) {
  PooledFeatures pooled{};
  const std::span<float> rest{
      std::ranges::copy(as_inputs(observation.campaign), pooled.begin()).out, pooled.end()};
  for (const bot::FormationFeatures& features : observation.formations) {
    add_to_pool(rest, features, 1 / static_cast<float>(observation.formations.size()));
  }
  for (std::size_t index = 0; const float probability : probabilities) {
    add_to_pool(rest.subspan(2 * bot::kFeatureCount<bot::FormationFeatures>),
                observation.options[index++].features, probability);
  }
  return pooled;
}

std::size_t random_option(std::span<const float> probabilities, SeededRandom& random) {
  std::size_t index = 0;
  for (double left = random.uniform();
       index + 1 < probabilities.size() && left >= probabilities[index]; ++index) {
    left -= probabilities[index];
  }
  return index;
}

/// Returns how well the campaign ended for the side, from -1 to 1.
float result_for(Side side, Sides sides, const wire::Ending& ending) {
  const wire::Score& own = part_of(ending, side);
  const wire::Score& enemy = part_of(
      ending, std::ranges::max(rivals_of(sides, side), {},
                               [&](Side rival) { return part_of(ending, rival).points(); }));
  const double margin = (own.points() - enemy.points()) / (own.points() + enemy.points() + 4.0) +
                        (own.sp() - enemy.sp()) / (own.starting_sp() + enemy.starting_sp() + 1.0);
  const int result =
      ending.winner() == wire::DRAW ? 0 : (ending.winner() == win_for(side) ? 1 : -1);
  return static_cast<float>(std::lerp(result, std::tanh(3 * margin), kShareOfMargin));
}

/// Adds cards that were never turned. Without them the value network could tell when the campaign
/// ends, which does depend on the policy.
std::vector<Card> with_cards_after_the_end(const wire::Setting& setting, std::vector<Card> cards,
                                           SeededRandom& random) {
  const std::vector<Card> pack = full_pack(setting);
  std::generate_n(std::back_inserter(cards), kHindsightCards.back() * std::ssize(sides_of(setting)),
                  [&] { return pack[random.below(pack.size())]; });
  return cards;
}

/// Returns the side's advantage in points from the first card, the first two, and so on from none.
std::vector<double> running_luck(const wire::Setting& setting, std::span<const Card> cards,
                                 Side side) {
  constexpr int kPointsOfStepEach = 5;
  const wire::Rules rules = with_default_tables(setting.rules());
  const auto rivals = static_cast<double>(sides_of(setting).size() - 1);
  std::vector<double> luck{0};
  for (const Card card : cards) {
    const wire::Allowance allowance = allowance_of(rules, card);
    const int points = allowance.kind() == wire::Allowance::EACH_FORMATION ? kPointsOfStepEach
                                                                           : allowance.points();
    luck.push_back(luck.back() + (side_of(card) == side ? points : -points / rivals));
  }
  return luck;
}

void add_hindsight(Sample& sample, std::span<const double> luck, std::size_t sides) {
  const auto luck_by = [&](float time) {
    return luck[std::min(
        static_cast<std::size_t>(std::lround(time * static_cast<float>(sides) / 2)),
        luck.size() - 1)];
  };
  std::ranges::transform(
      kHindsightCards, sample.pooled.end() - kHindsightCards.size(), [&](int cards) {
        return static_cast<float>(
            (luck_by(sample.time + static_cast<float>(cards)) - luck_by(sample.time)) /
            (4 * std::sqrt(cards)));
      });
}

/// Plays one side by trying the policy's options at random, and records each choice.
class Explorer {
 public:
  Explorer(const bot::PolicyNetwork& policy, SeededRandom& random)
      : policy_(policy), random_(random) {}

  simulation::Agent agent(std::uint64_t seed) {
    const simulation::Agent bot =
        simulation::bot_factory(bot::Level::kHard, std::bind_front(&Explorer::explore, this))(seed);
    return [this, bot](const SideKnowledge& knowledge, std::span<const wire::Report> log) {
      catch_up(knowledge, log);
      return bot(knowledge, log);
    };
  }

  std::vector<Sample>& samples() { return samples_; }

 private:
  void catch_up(const SideKnowledge& knowledge, std::span<const wire::Report> log) {
    time_ = 2 * static_cast<float>(knowledge.table.card_number()) /
            static_cast<float>(knowledge.board.sides().size());
    for (const wire::Report& report : log.subspan(std::exchange(reports_read_, log.size()))) {
      if (has_platoons(knowledge.board) &&
          report.fact().battle_opened().attacker() == knowledge.army.side()) {
        ++games_opened_;
      }
    }
  }

  std::size_t explore(const bot::Observation& observation) {
    const std::vector<float> probabilities =
        softmax(option_scores(policy_, option_sums(policy_, observation)));
    const std::size_t chosen = random_option(probabilities, random_);
    samples_.push_back({.observation = observation,
                        .pooled = pool_features(observation, probabilities),
                        .chosen = chosen,
                        .probability = probabilities[chosen],
                        .time = time_,
                        .games_opened = games_opened_});
    return chosen;
  }

  const bot::PolicyNetwork& policy_;
  SeededRandom& random_;
  std::vector<Sample> samples_;
  std::size_t reports_read_ = 0;
  float time_ = 0;
  int games_opened_ = 0;
};

}  // namespace

std::vector<float> softmax(std::vector<float> scores) {
  // No probability may reach 0, since its logarithm is taken.
  constexpr float kMinExponent = -30;
  const float best = std::ranges::max(scores);
  float total = 0;
  for (float& score : scores) {
    total += score = std::exp(std::max(score - best, kMinExponent));
  }
  for (float& score : scores) {
    score /= total;
  }
  return scores;
}

void estimate_advantages(std::span<Sample> samples, float result) {
  float advantage = 0;
  float correction = 0;
  const Sample* next = nullptr;
  for (Sample& sample : samples | std::views::reverse) {
    const float cards = next == nullptr ? 0 : next->time - sample.time;
    const float outcome =
        next == nullptr
            ? result
            : next->predicted_value +
                  kRewardForGame * static_cast<float>(next->games_opened - sample.games_opened);
    const float error = outcome - sample.predicted_value;
    advantage = error + std::pow(kAdvantageLambda, cards) * advantage;
    correction = error + std::pow(kValueLambda, cards) * correction;
    sample.advantage = advantage;
    sample.target_value = sample.predicted_value + correction;
    next = &sample;
  }
}

std::vector<Sample> collect_samples(const journal::Scenario& scenario,
                                    const bot::PolicyNetwork& policy, const ValueNetwork& value,
                                    std::uint64_t seed) {
  SeededRandom random{seed};
  const Sides sides = sides_of(scenario.setting());
  const double opponent = random.uniform();
  const Side learner = sides[random.below(sides.size())];
  std::map<Side, Explorer> explorers;
  PerSide<simulation::AgentFactory> players;
  for (const Side side : sides) {
    if (side == learner || opponent >= 1 - kAgainstItself) {
      players[side] = std::bind_front(&Explorer::agent,
                                      &explorers.try_emplace(side, policy, random).first->second);
    } else {
      players[side] = simulation::bot_factory(opponent < kAgainstEasy ? bot::Level::kEasy
                                                                      : bot::Level::kNormal);
    }
  }

  const simulation::SimulatedCampaign played =
      simulation::simulate_campaign(scenario, players, seed);
  const std::vector<Card> cards =
      with_cards_after_the_end(scenario.setting(), played.cards_turned, random);
  std::vector<Sample> all;
  for (auto& [side, explorer] : explorers) {
    const std::vector<double> luck = running_luck(scenario.setting(), cards, side);
    for (Sample& sample : explorer.samples()) {
      add_hindsight(sample, luck, sides.size());
      sample.predicted_value = value.output(value.hidden1_sums(sample.pooled));
    }
    estimate_advantages(explorer.samples(), result_for(side, sides, played.ending));
    std::ranges::move(explorer.samples(), std::back_inserter(all));
  }
  return all;
}

}  // namespace vedette::training
