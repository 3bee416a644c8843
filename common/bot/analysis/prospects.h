#pragma once

#include "common/bot/analysis/intelligence.h"
#include "common/bot/analysis/odds.h"

namespace vedette::bot {

/// What `taker` gains on its enemy, in town points, by taking the town from `owner`.
double swing_of(const Board& board, const wire::Town& town, Side owner, Side taker);

/// What things would do for a side's chances under rule 26. A certain win is worth 2 more than a
/// certain defeat.
class Prospects {
 public:
  Prospects(const SideKnowledge& knowledge, const Intelligence& enemy);

  /// Of `side` entering the area. Nothing unless it has a town that would change hands.
  double worth_of_entry(Area area, Side side) const;
  double worth_of(const Clash& clash) const;
  /// That the side will have that many points before the campaign ends.
  double chance_of_time_for(int points) const;
  /// From nearly 0 at the start of a long campaign to 1 on its last card.
  double nearness_of_end() const;

  /// From about -1 for a certain defeat to 1 for a certain win.
  double standing() const { return standing_; }
  /// In town points.
  double lead() const { return lead_; }
  double sp_lead() const { return sp_lead_; }
  /// The SP that each army can lose before it breaks.
  double own_margin() const { return own_margin_; }
  double enemy_margin() const { return enemy_margin_; }
  int cards_left() const { return cards_left_; }
  /// Those that are open are among them.
  int battles_left() const { return battles_left_; }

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

  SideKnowledge knowledge_;
  double formation_sp_;
  double lead_ = 0;
  double sp_lead_;
  double own_margin_;
  double enemy_margin_;
  int cards_left_;
  int battles_left_;
  double standing_ = 0;
};

}  // namespace vedette::bot
