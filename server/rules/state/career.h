#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "common/terms/repeated.h"
#include "common/terms/sides.h"
#include "proto/wire/platoon.pb.h"

namespace vedette::rules {

/// A seat's platoons, from the first to the one that it has now. The roster itself is kept with
/// whoever may know it.
struct Career {
  std::string name;
  Side side = wire::NO_SIDE;
  std::vector<wire::Chapter> chapters{};
  /// Empty unless the platoon has a question.
  wire::Unfinished unfinished{};

  // In a ladder only.
  bool retired = false;
  int byes = 0;
  /// Those that were played while it was away, or before it joined.
  int rounds_missed = 0;
};

wire::Engagement::Fortune fortune_of(wire::Outcome outcome, Side side);

/// Games with a result that stands.
int games_played(const Career& career);

const wire::Enlistment& enlistment_of(const Career& career);
/// Empty if it has none.
inline const std::string& team_of(const Career& career) {
  return enlistment_of(career).team();
}

/// Every roll that a platoon has made, and all that its tables had it decide. Nothing is ever taken
/// out, so nobody can roll again.
class DiceBook {
 public:
  void enter(const std::string& platoon, const Repeated<wire::Note>& notes);
  /// The earlier roll for the same purpose, occasion, item and step, or null.
  const wire::Roll* find(const std::string& platoon, const wire::Roll& wanted) const;

 private:
  using Key = std::tuple<std::string, wire::Roll::Purpose, int, std::string, int>;

  static Key key_of(const std::string& platoon, const wire::Roll& roll);

  std::map<Key, wire::Roll> rolls_;
};

}  // namespace vedette::rules
