#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "common/terms/sides.h"
#include "proto/wire/platoon.pb.h"

namespace vedette::rules {

/// A seat's platoons, from the first to the one that it has now. The roster itself is kept with
/// whoever may know it.
struct Career {
  std::string name;
  Side side = wire::NO_SIDE;
  std::vector<wire::Chapter> chapters{};

  // In a ladder only.
  bool retired = false;
  int byes = 0;
  /// Those that were played while it was away, or before it joined.
  int rounds_missed = 0;
};

wire::Engagement::Fortune fortune_of(wire::Outcome outcome, Side side);

/// Games with a result that stands.
int games_played(const Career& career);

/// Empty if it has none.
const std::string& team_of(const Career& career);

/// Every roll that a platoon has made. Nothing is ever taken out, so nobody can roll again.
class DiceBook {
 public:
  void enter(const std::string& platoon, const wire::Chapter& chapter);
  /// The earlier roll for the same purpose, occasion and item, or null.
  const wire::Roll* find(const std::string& platoon, const wire::Roll& wanted) const;

 private:
  using Key = std::tuple<std::string, wire::Roll::Purpose, int, std::string>;

  static Key key_of(const std::string& platoon, const wire::Roll& roll);

  std::map<Key, wire::Roll> rolls_;
};

}  // namespace vedette::rules
