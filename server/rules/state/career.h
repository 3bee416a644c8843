#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "proto/wire/platoon.pb.h"

namespace vedette::rules {

/// The history of one player's platoon, through any sackings. The present roster is kept elsewhere,
/// with whoever may know it.
struct Career {
  std::string name;
  Side side = wire::NO_SIDE;
  std::vector<wire::Chapter> chapters{};
  /// The action that is waiting for an answer. It is empty unless the platoon has a question.
  wire::Unfinished unfinished{};

  // Only a ladder uses the remaining members.
  bool retired = false;
  int byes = 0;
  /// The rounds that were played while the platoon was away, or before it joined.
  int rounds_missed = 0;
};

wire::Engagement::Fortune fortune_of(wire::Outcome outcome, Side side);

/// Counts the platoon's games whose results are not void.
int games_played(const Career& career);

const wire::Enlistment& enlistment_of(const Career& career);
/// Returns an empty name if the platoon has no team.
inline const std::string& team_of(const Career& career) {
  return enlistment_of(career).team();
}

/// Remembers every roll that each platoon has made, and every decision that its tables asked for.
/// Nothing is ever removed, so nobody can roll again.
class DiceHistory {
 public:
  void record(const std::string& platoon, const Repeated<wire::Note>& notes);
  /// Returns the earlier roll for the same purpose, occasion, item and step, or null.
  const wire::Roll* find(const std::string& platoon, const wire::Roll& wanted) const;

 private:
  using Key = std::tuple<std::string, wire::Roll::Purpose, int, std::string, int>;

  static Key key_of(const std::string& platoon, const wire::Roll& roll);

  std::map<Key, wire::Roll> rolls_;
};

}  // namespace vedette::rules
