#pragma once

#include <map>
#include <set>
#include <utility>

#include "server/rules/play/play.h"
#include "server/rules/play/stand_in_chance.h"

namespace vedette::rules {

/// The campaign as it would stand had one battle been reported with a given result, and every other
/// with the result that it now has. It plays the history's moves, battles, turns, drafts, postings
/// and corrections again under the ordinary rules. Formations and units keep their numbers.
///
/// Only its formations' books and areas, its pools and its towns have a meaning. It takes each move
/// as it was made, so it may have formations where there is no room for them.
class Alternative {
 public:
  Alternative(const Game& history, const wire::Result& result);
  Alternative(const Alternative&) = delete;
  Alternative& operator=(const Alternative&) = delete;
  ~Alternative() = default;

  const Position& position() const { return game_.position(); }
  /// The formations that had nowhere to retreat from that battle.
  const Repeated<wire::AftermathRevised::Counter>& trapped() const { return trapped_; }
  /// Whether the umpire has set the unit's SP outright since that battle, or removed the unit.
  bool is_overruled(Side side, int identity) const { return overruled_.contains({side, identity}); }

  /// Has no effect unless the formation is in the area that could not take it.
  void divert(const wire::AftermathRevised::Diversion& diversion);

 private:
  // Each of these is given the real game as it stood before the fact.
  void follow(const Game& real, const journal::Event& event);
  void follow_turn(const Game& real, const wire::Fact& fact);
  void follow_battle(const Game& real, const ClosedBattle& closed, const wire::Result& result);
  void follow_aftermath(const Game& real, const ClosedBattle& closed, wire::Outcome winner);

  void lose_trapped(const ClosedBattle& closed, const ClosedBattle::Fielded& trapped);
  /// `losses` has the SP that each unit loses, by its identity.
  void take_losses(Side side, const std::map<int, int>& losses);
  /// The formation takes any town there.
  void enter(Side side, int number, Area area);

  int battle_;
  Game game_;
  StandInChance chance_;
  Play play_{game_, chance_, [](journal::Event&& /*event*/) {}};
  /// True from the start of a turn until its arrivals are over.
  bool is_turn_beginning_ = false;
  Repeated<wire::AftermathRevised::Counter> trapped_;
  std::set<std::pair<Side, int>> overruled_;
};

}  // namespace vedette::rules
