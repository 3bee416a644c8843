#include "server/training/trainer.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <limits>
#include <numeric>
#include <utility>

#include "server/scenario/open_scenario.h"
#include "server/training/gradients.h"
#include "server/training/initial_weights.h"
#include "server/training/random_scenario.h"

namespace vedette::training {
namespace {

/// The number of passes over each round's samples.
constexpr int kEpochs = 2;
/// The number of threads is fixed, so that the sums do not depend on the machine's cores.
constexpr std::size_t kTrainingThreads = 2;
constexpr double kShareOfGenerated = 0.4;
constexpr double kShareOfRoundsAveraged = 0.6;

/// A setting that changes evenly from the start of a run to its end.
struct LinearSchedule {
  double first;
  double last;

  double at(double progress) const { return std::lerp(first, last, progress); }
};
constexpr LinearSchedule kLearningRate{0.0004, 0.00004};
constexpr LinearSchedule kTargetEntropy{0.85, 0.5};

/// Calls `work` on each thread with that thread's index, and waits for them all.
template <typename Work>
void on_each_thread(Work work) {
  std::array<std::future<void>, kTrainingThreads> threads;
  for (std::size_t thread = 0; thread < kTrainingThreads; ++thread) {
    threads.at(thread) = std::async(std::launch::async, work, thread);
  }
  std::ranges::for_each(threads, &std::future<void>::get);
}

/// Scales the advantages so that their root mean square is 1.
void normalise_advantages(std::span<Sample> samples) {
  float squares = 0;
  for (const Sample& sample : samples) {
    squares += sample.advantage * sample.advantage;
  }
  for (Sample& sample : samples) {
    sample.advantage /= std::sqrt(squares / static_cast<float>(samples.size()));
  }
}

void shuffle_samples(std::span<Sample> samples, SeededRandom& random) {
  for (std::size_t left = samples.size(); left > 1; --left) {
    std::swap(samples[left - 1], samples[random.below(left)]);
  }
}

}  // namespace

TrainingScenarios default_training_scenarios(wire::Rules::Pace pace) {
  constexpr std::uint64_t kGenerated = 1000;
  constexpr int kUsualMinCardsPerRun = 8;
  TrainingScenarios scenarios;
  // Dice decide "drill". The hardest are played most often.
  for (const auto& [name, times] : {std::pair{"europe", 2U},
                                    {"county", 3U},
                                    {"hundred-days", 4U},
                                    {"empires", 4U},
                                    {"frontier", 1U},
                                    {"powers", 2U},
                                    {"four-kings", 3U},
                                    {"successors", 3U}}) {
    scenarios.built_in.insert(scenarios.built_in.end(), times,
                              scenario::open_scenario(name).scenario);
  }
  for (std::uint64_t seed = 0; seed < kGenerated; ++seed) {
    scenarios.generated.emplace_back(random_scenario(seed))
        .mutable_setting()
        ->mutable_rules()
        ->set_min_cards_per_run(seed % 2 == 0 ? 1 : kUsualMinCardsPerRun);
  }
  for (auto* kind : {&scenarios.built_in, &scenarios.generated}) {
    for (journal::Scenario& scenario : *kind) {
      scenario.mutable_setting()->mutable_rules()->set_pace(pace);
    }
  }
  return scenarios;
}

Trainer::Trainer(const bot::PolicyNetwork& start, TrainingScenarios scenarios,
                 const TrainingOptions& options)
    : scenarios_(std::move(scenarios)),
      options_(options),
      policy_(start),
      value_(random_network<ValueNetwork>(2)),
      average_(std::bit_cast<bot::FlatWeights<bot::PolicyNetwork>>(start)) {}

double Trainer::run_round() {
  ++round_;
  const double progress = 1.0 * round_ / options_.rounds;
  SeededRandom random{std::uint64_t{options_.seed} << 32U | static_cast<std::uint64_t>(round_)};
  std::vector<Sample> samples = play_campaigns(random);
  normalise_advantages(samples);

  const std::size_t batches = samples.size() / options_.batch_size;
  double entropy = 0;
  for (int epoch = 0; epoch < kEpochs; ++epoch) {
    shuffle_samples(samples, random);
    for (std::size_t batch = 0; batch < batches; ++batch) {
      entropy +=
          learn_from(std::span{samples}.subspan(batch * options_.batch_size, options_.batch_size),
                     kLearningRate.at(progress)) /
          static_cast<double>(batches * kEpochs);
    }
  }

  const double shortfall = std::clamp(kTargetEntropy.at(progress) - entropy, -0.2, 0.2);
  entropy_bonus_ = std::clamp(entropy_bonus_ * std::exp(shortfall), 0.002, 0.06);
  update_average();
  return entropy;
}

bot::PolicyNetwork Trainer::averaged_policy() const {
  return std::bit_cast<bot::PolicyNetwork>(average_);
}

std::vector<Sample> Trainer::play_campaigns(SeededRandom& random) const {
  struct PlannedCampaign {
    const journal::Scenario* scenario;
    std::uint64_t seed;
    std::vector<Sample> samples{};
  };
  std::vector<PlannedCampaign> campaigns;
  while (campaigns.size() < options_.campaigns_per_round) {
    const std::vector<journal::Scenario>& kind =
        random.chance(kShareOfGenerated) ? scenarios_.generated : scenarios_.built_in;
    campaigns.push_back({&kind.at(random.below(kind.size())),
                         random.below(std::numeric_limits<std::uint32_t>::max())});
  }

  std::atomic<std::size_t> begun = 0;
  on_each_thread([&](std::size_t /*thread*/) {
    for (std::size_t next = begun++; next < campaigns.size(); next = begun++) {
      PlannedCampaign& campaign = campaigns[next];
      campaign.samples =
          collect_samples(*campaign.scenario, policy_.network(), value_.network(), campaign.seed);
    }
  });

  std::vector<Sample> samples;
  for (PlannedCampaign& campaign : campaigns) {
    std::ranges::move(campaign.samples, std::back_inserter(samples));
  }
  return samples;
}

double Trainer::learn_from(std::span<const Sample> batch, double learning_rate) {
  std::vector<bot::PolicyNetwork> policy_gradients(kTrainingThreads);
  std::vector<ValueNetwork> value_gradients(kTrainingThreads);
  std::array<double, kTrainingThreads> entropies{};
  on_each_thread([&](std::size_t thread) {
    const std::size_t first = thread * batch.size() / kTrainingThreads;
    const std::size_t end = (thread + 1) * batch.size() / kTrainingThreads;
    double entropy = 0;
    for (const Sample& sample : batch.subspan(first, end - first)) {
      entropy += add_policy_gradient(policy_.network(), sample, static_cast<float>(entropy_bonus_),
                                     policy_gradients[thread]);
      add_value_gradient(value_.network(), sample, value_gradients[thread]);
    }
    entropies.at(thread) = entropy;
  });
  policy_.ascend(policy_gradients, round_ >= options_.first_policy_round ? learning_rate : 0);
  value_.ascend(value_gradients, learning_rate);
  return std::reduce(entropies.begin(), entropies.end()) / static_cast<double>(batch.size());
}

void Trainer::update_average() {
  const auto rounds_averaged =
      static_cast<float>(std::max(1.0, round_ - (1 - kShareOfRoundsAveraged) * options_.rounds));
  std::ranges::transform(
      average_, std::bit_cast<bot::FlatWeights<bot::PolicyNetwork>>(policy_.network()),
      average_.begin(),
      [&](float so_far, float latest) { return std::lerp(so_far, latest, 1 / rounds_averaged); });
}

}  // namespace vedette::training
