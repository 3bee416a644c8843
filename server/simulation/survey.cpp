#include "server/simulation/survey.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace vedette::simulation {

Proportion proportion_of(int count, int trials) {
  if (trials == 0) {
    return {};
  }
  constexpr double kZ = 1.96;
  const double seen = 1.0 * count / trials;
  const double correction = kZ * kZ / trials;
  const double middle = (seen + correction / 2) / (1 + correction);
  const double margin =
      std::sqrt(correction * (seen * (1 - seen) + correction / 4)) / (1 + correction);
  return {count, 100 * seen, 100 * std::max(0.0, middle - margin),
          100 * std::min(1.0, middle + margin)};
}

Distribution::Distribution(std::vector<int> values) : values_(std::move(values)) {
  std::ranges::sort(values_);
}

int Distribution::percentile(int percent) const {
  return values_.at(((values_.size() - 1) * static_cast<std::size_t>(percent) + 50) / 100);
}

double Distribution::mean() const {
  return std::accumulate(values_.begin(), values_.end(), 0.0) / static_cast<double>(values_.size());
}

Survey survey_of(std::span<const SimulatedCampaign> campaigns) {
  Survey survey;
  survey.games = static_cast<int>(campaigns.size());
  std::map<wire::Outcome, int> outcomes;
  std::vector<int> cards;
  std::vector<int> first_contact;
  std::vector<int> battles;
  std::vector<int> club_nights;
  std::vector<int> sittings;
  for (const SimulatedCampaign& campaign : campaigns) {
    ++outcomes[campaign.ending.winner()];
    ++survey.endings[campaign.ending.cause()];
    cards.push_back(static_cast<int>(campaign.cards_turned.size()));
    if (campaign.first_contact) {
      first_contact.push_back(*campaign.first_contact);
    }
    battles.push_back(static_cast<int>(campaign.battles.size()));
    club_nights.push_back(campaign.club_nights);
    sittings.push_back(campaign.sittings);
    for (const Area area : campaign.battles) {
      ++survey.battlefields[area];
    }
  }
  for (const Side side : kPossibleSides) {
    survey.wins[side] = proportion_of(outcomes[win_for(side)], survey.games);
    survey.bankruptcies[side] = proportion_of(
        static_cast<int>(std::ranges::count_if(
            campaigns, [side](const SimulatedCampaign& one) { return one.went_bankrupt[side]; })),
        survey.games);
  }
  survey.draws = proportion_of(outcomes[wire::DRAW], survey.games);
  survey.balance = proportion_of(outcomes[wire::RED_WINS], survey.games - survey.draws.count);
  survey.cards = Distribution{std::move(cards)};
  survey.first_contact = Distribution{std::move(first_contact)};
  survey.battles = Distribution{std::move(battles)};
  survey.club_nights = Distribution{std::move(club_nights)};
  survey.sittings = Distribution{std::move(sittings)};
  return survey;
}

}  // namespace vedette::simulation
