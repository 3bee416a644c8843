#pragma once

#include <map>
#include <span>
#include <vector>

#include "server/simulation/match.h"

namespace vedette::simulation {

/// How often something happened, with Wilson's 95% interval for how often it would.
struct Share {
  int count = 0;
  double percent = 0;
  double low = 0;
  double high = 100;
};
Share share_of(int count, int trials);

/// A figure from each of many campaigns.
class Spread {
 public:
  Spread() = default;
  explicit Spread(std::vector<int> values);

  /// In rising order.
  const std::vector<int>& values() const { return values_; }
  /// There must be some values.
  int percentile(int percent) const;
  double mean() const;

 private:
  std::vector<int> values_;
};

/// What a series of campaigns shows about a scenario.
struct Survey {
  int games = 0;
  PerSide<Share> wins;
  Share draws;
  /// Red's, among the campaigns that were not drawn.
  Share balance;
  Spread cards;
  /// Of the campaigns that had any.
  Spread first_contact;
  Spread battles;
  Spread club_nights;
  Spread sittings;
  std::map<wire::Ending::Cause, int> endings;
  std::map<Area, int> battlefields;
};

Survey survey_of(std::span<const Match> matches);

}  // namespace vedette::simulation
