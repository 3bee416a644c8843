#pragma once

#include "common/bot/analysis/enemy_tracker.h"
#include "common/bot/analysis/odds.h"

namespace vedette::bot {

/// Returns the town points that `taker` gains on its enemy by taking the town from `owner`.
double swing_of(const Board& board, const wire::Town& town, Side owner, Side taker);

/// The bot's evaluation function. It rates a side's chance of winning the campaign (rule 26), and
/// values a capture or a battle by how much it would change that rating.
class CampaignEvaluator {
 public:
  CampaignEvaluator(const SideKnowledge& knowledge, const EnemyEstimate& enemy);

  /// Returns the value of `side` entering the area, which is 0 unless a town would change hands.
  double value_of_entry(Area area, Side side) const;
  /// Returns the mean value of fighting the battle.
  double value_of(const Matchup& matchup) const;
  /// Returns the chance that the side will get that many movement points before the campaign ends.
  double chance_of_time_for(int points) const;
  /// Returns nearly 0 at the start of a long campaign, rising to 1 on its last card.
  double nearness_of_end() const;

  /// Returns the rating, from about -1 for a certain defeat to 1 for a certain win.
  double evaluation() const { return evaluation_; }
  /// Returns the side's lead in town points, which is negative if it is behind.
  double lead() const { return lead_; }
  double sp_lead() const { return sp_lead_; }
  /// Returns the SP that the army can lose before it breaks.
  double own_margin() const { return own_margin_; }
  double enemy_margin() const { return enemy_margin_; }
  int cards_left() const { return cards_left_; }
  /// Returns the side that the rating is against.
  Side rival() const { return rival_; }
  /// Returns how many more battles the rules allow, including those that are open.
  int battles_left() const { return battles_left_; }

 private:
  /// The effects of a capture or a battle.
  struct Change {
    double lead = 0;
    double own_loss = 0;
    double enemy_loss = 0;
    int battles = 0;
  };

  double cards_expected() const;
  double lead_from_entry(Area area, Side side) const;
  double evaluation_after(const Change& change) const;

  SideKnowledge knowledge_;
  Side rival_;
  double formation_sp_;
  double lead_ = 0;
  double sp_lead_;
  double own_margin_;
  double enemy_margin_;
  int cards_left_;
  int battles_left_;
  double evaluation_ = 0;
};

}  // namespace vedette::bot
