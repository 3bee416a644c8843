#pragma once

#include <functional>
#include <limits>
#include <string>
#include <utility>

#include "server/rules/play/chance.h"
#include "server/rules/play/facts.h"
#include "server/rules/state/game.h"

namespace vedette::rules {

/// How much may happen before `play_on` stops for breath. By default it never does.
struct WorkBudget {
  std::size_t events = std::numeric_limits<std::size_t>::max();
  std::size_t bytes = std::numeric_limits<std::size_t>::max();
};

/// What came of asking one of a mode's steps to go on.
enum class Progress : std::uint8_t {
  kNotDue,
  /// It did one thing.
  kMade,
  /// Nothing more can happen until somebody decides something.
  kWaiting,
};

/// Whose order it is. In a ladder there is no side; a side with no platoon decides for all of its
/// own, and one with no command orders every formation.
struct Actor {
  Side side = wire::NO_SIDE;
  std::string platoon{};
  std::string command{};
};

/// What a rule works with: the position to read, chance to draw on, and facts to emit.
class Play {
 public:
  /// Given each event, once the game has applied it.
  using Observer = std::function<void(journal::Event&&)>;

  Play(Game& game, Chance& chance, Observer observer, WorkBudget budget = {})
      : game_(game), chance_(chance), observer_(std::move(observer)), budget_(budget) {}

  const Game& game() const { return game_; }
  const Board& board() const { return game_.board(); }
  const wire::Rules& rules() const { return board().rules(); }
  const Position& position() const { return game_.position(); }
  const wire::Table& table() const { return position().table; }
  const wire::Army& army(Side side) const { return position().armies[side]; }
  SideKnowledge knowledge(Side side) const { return knowledge_of(board(), position(), side); }
  SideKnowledge knowledge(const Actor& actor) const {
    return knowledge_of(board(), position(), actor.side, actor.command);
  }
  std::uint64_t revision(Side side) const { return game_.revision(side); }
  Chance& chance() { return chance_; }
  Routes& routes(Side side) { return game_.routes(side); }
  bool has_had_its_ration() const {
    return game_.event_count() - first_event_ >= budget_.events ||
           game_.event_bytes() - first_byte_ >= budget_.bytes;
  }

  /// The next fact carries the umpire's reason to whoever is told of it.
  void explain(std::string reason) { reason_ = std::move(reason); }
  /// Until it is called with 0, facts are recorded as following from that battle.
  void set_aftermath_of(int battle) { aftermath_of_ = battle; }
  /// Takes effect at once, so references into the position may not survive it.
  void emit(wire::Fact fact);

 private:
  Game& game_;
  Chance& chance_;
  Observer observer_;
  WorkBudget budget_;
  std::size_t first_event_ = game_.event_count();
  std::size_t first_byte_ = game_.event_bytes();
  std::string reason_;
  int aftermath_of_ = 0;
};

}  // namespace vedette::rules
