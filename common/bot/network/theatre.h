#pragma once

#include <map>
#include <vector>

#include "common/bot/analysis/brief.h"
#include "common/bot/analysis/prospects.h"
#include "common/bot/network/signs.h"

namespace vedette::bot {

/// A sign's value, from one that was worked out more finely.
constexpr float sign(double value) {
  return static_cast<float>(value);
}
constexpr float sign(bool value) {
  return value ? 1 : 0;
}
/// From 1 for nothing, through a half at `scale`, towards 0.
constexpr double nearness(double distance, double scale) {
  return scale / (scale + distance);
}

/// The towns, friends and enemies on the map, as they bear on any step of one decision.
class Theatre {
 public:
  /// A formation of either side, with the way to it from everywhere.
  struct Presence {
    Area area;
    double sp;
    const PerArea<int>* points;
  };
  struct Friend : Presence {
    const Formation* formation;
  };
  struct Foe : Presence {
    double chance;
    /// How many steps it may have gone since.
    double roaming;
    bool is_garrison;
  };
  /// What stands in a step's way.
  struct Defence {
    double chance = 0;
    double sp = 0;
  };
  struct Town {
    Area area;
    /// In town points, to whichever side lacks it.
    double swing;
    bool is_own;
    bool is_neutral;
    Defence defence;
  };

  explicit Theatre(const Brief& brief);

  const Brief& brief() const { return brief_; }
  const Prospects& prospects() const { return prospects_; }
  /// Those that can move, now or later.
  const std::vector<Friend>& friends() const { return friends_; }
  const std::vector<Foe>& foes() const { return foes_; }
  /// In the board's order.
  const std::vector<Town>& towns() const { return towns_; }
  const Town* town_at(Area area) const;

  Defence defence_of(Area area) const;
  /// How strongly the enemy is felt there: about 1 for each formation beside it.
  double threat_to(Area area) const;
  /// What the side has there, but for `mover`.
  int sp_at(Area area, const Formation* mover = nullptr) const;
  GroundSigns ground_at(Area area, const Formation& mover) const;

 private:
  const Brief& brief_;
  Prospects prospects_;
  std::vector<Friend> friends_;
  std::vector<Foe> foes_;
  std::vector<Town> towns_;
  std::vector<std::pair<const Formation*, int>> strengths_;
};

}  // namespace vedette::bot
