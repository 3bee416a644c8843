#pragma once

#include <cstdint>

#include "common/bot/intelligence.h"

namespace vedette::bot {

/// What `taker` gains on its enemy, in town points, by taking the town from `owner`.
double swing_of(const Board& board, const wire::Town& town, Side owner, Side taker);

/// A battle that might be fought.
struct Clash {
  enum class Role : std::uint8_t { kAttack, kBlunder, kDefence };

  Role role;
  Area area;
  double own_sp;
  double enemy_sp;
};

/// What things would do for a side's chances under rule 26. A certain win is worth 2 more than a
/// certain defeat.
class Prospects {
 public:
  Prospects(const Outlook& outlook, const Intelligence& enemy);

  /// Of `side` entering the area. Nothing unless it has a town that would change hands.
  double worth_of_entry(Area area, Side side) const;
  double worth_of(const Clash& clash) const;
  /// That the side will have that many points before the campaign ends.
  double chance_of_time_for(int points) const;
  /// From nearly 0 at the start of a long campaign to 1 on its last card.
  double nearness_of_end() const;

 private:
  struct Change {
    double lead = 0;
    double own_loss = 0;
    double enemy_loss = 0;
    int battles = 0;
  };

  double cards_expected() const;
  double lead_from_entry(Area area, Side side) const;
  double standing_after(const Change& change) const;

  Outlook outlook_;
  double formation_sp_;
  /// In town points.
  double lead_ = 0;
  double sp_lead_;
  /// The SP that each army can lose before it breaks.
  double own_margin_;
  double enemy_margin_;
  int cards_left_;
  int battles_left_;
  double standing_ = 0;
};

}  // namespace vedette::bot
