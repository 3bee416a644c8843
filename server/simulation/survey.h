#pragma once

#include <map>
#include <span>
#include <vector>

#include "server/simulation/simulated_campaign.h"

namespace vedette::simulation {

/// The number and percentage of trials in which something happened, with Wilson's 95% confidence
/// interval for the true percentage.
struct Proportion {
  int count = 0;
  double percent = 0;
  double low = 0;
  double high = 100;
};
Proportion proportion_of(int count, int trials);

/// The values that one figure, such as the number of battles, took over many campaigns.
class Distribution {
 public:
  Distribution() = default;
  explicit Distribution(std::vector<int> values);

  /// Returns the values in rising order.
  const std::vector<int>& values() const { return values_; }
  /// Returns the value at that percentile. There must be at least one value.
  int percentile(int percent) const;
  double mean() const;

 private:
  std::vector<int> values_;
};

/// The statistics of a series of simulated campaigns, which show a scenario's balance and length.
struct Survey {
  int games = 0;
  PerSide<Proportion> wins;
  /// The campaigns in which each side failed to pay its upkeep.
  PerSide<Proportion> bankruptcies;
  Proportion draws;
  /// Red's wins among the campaigns that were not drawn.
  Proportion balance;
  Distribution cards;
  /// The card of first contact, in the campaigns where the sides met.
  Distribution first_contact;
  Distribution battles;
  Distribution club_nights;
  Distribution sittings;
  std::map<wire::Ending::Cause, int> endings;
  /// The number of battles that were fought in each area.
  std::map<Area, int> battlefields;
};

Survey survey_of(std::span<const SimulatedCampaign> campaigns);

}  // namespace vedette::simulation
