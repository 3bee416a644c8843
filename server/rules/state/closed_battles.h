#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/words.h"
#include "common/protocol/sides.h"
#include "proto/wire/view.pb.h"

namespace vedette::rules {

/// A battle that has been fought, with enough of its aftermath for the umpire to amend it.
struct ClosedBattle {
  /// Identifies one of the battle's formations, under the name that it had then.
  struct Fielded {
    Side side;
    std::string formation;
    int number;
    /// The identities of its units in the unit register, in the battle's order.
    std::vector<int> identities;
    /// True if the formation survived the battle, and was lost because it had nowhere to retreat.
    bool was_trapped = false;
  };

  wire::Battle battle;
  /// A void result has no winner. Only `ClosedBattles::amend` may change it.
  wire::Result result;
  std::vector<Fielded> fielded{};
  bool was_amended = false;
  /// The command that took each town in the battle's aftermath.
  std::vector<std::string> captors{};
};

/// The formation must have been in the battle, under that name.
const ClosedBattle::Fielded& fielded_as(const ClosedBattle& closed, Side side,
                                        std::string_view formation);

/// A platoon's results in some of its games.
struct GameTally {
  int won = 0;
  int drawn = 0;
  int lost = 0;
};

/// The battles that have been fought, in the order in which they closed. It keeps their totals up
/// to date, so that a result costs no more late in a season than early.
class ClosedBattles {
 public:
  /// The key is the names of the platoons that it played against.
  using GamesByOpponents = std::map<Strings, GameTally>;

  const std::vector<ClosedBattle>& all() const { return all_; }
  /// Returns null unless the battle has been fought.
  const ClosedBattle* find(int number) const;
  ClosedBattle* find(int number);

  void add(ClosedBattle closed);
  /// Replaces the result of a battle that has been fought, and returns that battle.
  ClosedBattle& amend(const wire::Result& result);

  /// Counts the battles that are not void, with the fixtures or without them.
  int decided() const { return decided_; }
  int decided_on_map() const { return decided_on_map_; }
  int wins_on_map(Side side) const { return wins_on_map_[side]; }
  /// Returns the games that are not void, by the name of each platoon that has played.
  const std::map<std::string, GamesByOpponents>& games() const { return games_; }

 private:
  /// Adds the battle's result to the totals, or with -1 takes it out.
  void count(const ClosedBattle& closed, int times);

  std::vector<ClosedBattle> all_;
  /// The key is the battle's number.
  std::map<int, std::size_t> indexes_;
  int decided_ = 0;
  int decided_on_map_ = 0;
  PerSide<int> wins_on_map_;
  std::map<std::string, GamesByOpponents> games_;
};

}  // namespace vedette::rules
