#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "server/rules/context/rule_context.h"
#include "server/rules/context/stand_in_chance.h"
#include "server/rules/umpire/repeated_realm.h"

namespace vedette::rules {

/// The campaign as it would stand if one battle had been reported with a given result, and every
/// other with the result that it now has. It replays the real moves, battles, turns, drafts,
/// postings and corrections under the ordinary rules. Formations and units keep their numbers.
///
/// Only its formations' strengths and areas, its pools, its towns and its realm have a meaning. It
/// takes each move as it was made, so it may have formations where there is no room for them.
class AlternativeHistory {
 public:
  /// What a battle does to one unit. The quality is given only if it changes.
  struct UnitFate {
    int sp_lost = 0;
    std::optional<std::string> quality;
  };
  /// The key is the unit's identity.
  using UnitFates = std::map<int, UnitFate>;

  AlternativeHistory(const Game& history, const wire::Result& result);
  AlternativeHistory(const AlternativeHistory&) = delete;
  AlternativeHistory& operator=(const AlternativeHistory&) = delete;
  ~AlternativeHistory() = default;

  const Position& position() const { return game_.position(); }
  /// Returns the formations that had nowhere to retreat from that battle.
  const Repeated<wire::AftermathRevised::Counter>& trapped() const { return trapped_; }
  /// Returns the event for each town that has fallen to a siege.
  const std::vector<journal::Event>& surrenders() const { return surrenders_; }
  /// Returns whether the umpire has set the unit's SP outright since that battle, or removed the
  /// unit.
  bool is_overruled(Side side, int identity) const { return overruled_.contains({side, identity}); }

  /// Moves a formation to the area that it was diverted to, if it stands in the one that could not
  /// take it.
  void divert(const wire::AftermathRevised::Diversion& diversion);

 private:
  // Each of these functions is given the real game as it stood before the fact.
  void follow(const Game& real, const journal::Event& event);
  void follow_knockout(const wire::KnockedOut& knockout);
  void follow_turn(const Game& real, const wire::Fact& fact);
  void follow_battle(const Game& real, const ClosedBattle& closed, const wire::Result& result);
  void follow_aftermath(const Game& real, const ClosedBattle& closed, wire::Outcome winner);

  void lose_trapped(const ClosedBattle& closed, const ClosedBattle::Fielded& trapped);
  /// `losses` has the SP that each unit loses, by its identity.
  void take_losses(Side side, const UnitFates& fates);
  /// Moves the formation into the area, where it takes any town.
  void enter(Side side, int number, Area area);

  int battle_;
  Game game_;
  StandInChance chance_;
  std::vector<journal::Event> surrenders_;
  RuleContext context_{game_, chance_, [this](journal::Event&& event) {
                         if (event.fact().siege().state() == wire::Siege::FALLEN) {
                           surrenders_.push_back(std::move(event));
                         }
                       }};
  RealmFollower realm_{context_};
  /// True from the start of a turn until its arrivals are over.
  bool is_turn_beginning_ = false;
  Repeated<wire::AftermathRevised::Counter> trapped_;
  std::set<std::pair<Side, int>> overruled_;
};

}  // namespace vedette::rules
