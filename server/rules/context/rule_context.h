#pragma once

#include <functional>
#include <limits>
#include <string>
#include <utility>

#include "server/rules/context/chance_source.h"
#include "server/rules/context/facts.h"
#include "server/rules/state/game.h"

namespace vedette::rules {

/// Limits how much `run_automatic_steps` does in one call. By default there is no limit.
struct WorkBudget {
  std::size_t events = std::numeric_limits<std::size_t>::max();
  std::size_t bytes = std::numeric_limits<std::size_t>::max();
};

/// The result of trying one of a mode's automatic steps.
enum class AutoStepResult : std::uint8_t {
  kNotDue,
  /// The step did one thing.
  kActed,
  /// Nothing more can happen until somebody decides something.
  kWaiting,
};

/// The player who gives an order. In a ladder there is no side. If `platoon` is empty, the actor
/// decides for all the side's platoons. If `command` is empty, it orders every formation.
struct Actor {
  Side side = wire::NO_SIDE;
  std::string platoon{};
  std::string command{};
};

/// Gives a rule all that it works with: the position to read, the source of cards and dice, and a
/// way to emit facts.
class RuleContext {
 public:
  /// The observer is given each event once the game has applied it.
  using Observer = std::function<void(journal::Event&&)>;

  RuleContext(Game& game, ChanceSource& chance, Observer observer, WorkBudget budget = {})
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
  ChanceSource& chance() { return chance_; }
  RoutePlanner& routes(Side side) { return game_.routes(side); }
  bool is_budget_spent() const {
    return game_.event_count() - first_event_ >= budget_.events ||
           game_.event_bytes() - first_byte_ >= budget_.bytes;
  }

  /// Attaches the umpire's reason to the next fact, for whoever is told of that.
  void set_reason(std::string reason) { reason_ = std::move(reason); }
  /// Records later facts as following from that battle, until it is called with 0.
  void set_aftermath_of(int battle) { aftermath_of_ = battle; }
  /// Addresses the fact and applies it at once, so references into the position may not survive the
  /// call.
  void emit(wire::Fact fact);
  /// Applies an event whose hearers depend on more than the position, as an undo's do.
  void emit_addressed(journal::Event event);

 private:
  Game& game_;
  ChanceSource& chance_;
  Observer observer_;
  WorkBudget budget_;
  std::size_t first_event_ = game_.event_count();
  std::size_t first_byte_ = game_.event_bytes();
  std::string reason_;
  int aftermath_of_ = 0;
};

}  // namespace vedette::rules
