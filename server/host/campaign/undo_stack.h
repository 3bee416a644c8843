#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "server/host/campaign/keyed_chance.h"
#include "server/rules/context/rule_context.h"

namespace vedette::host {

/// Holds the orders that can still be taken back, latest last. It follows from the records alone.
class UndoStack {
 public:
  /// A moment between two records.
  struct Mark {
    std::size_t events = 0;
    PerAudience<int> reports;
    KeyedChance::State chance;
  };

  /// Takes note of a record, which led from the one mark to the other.
  void observe(const Board& board, const journal::Record& record, Mark before, Mark after);

  /// Emits the events that take back the seat's last order.
  MaybeRefusal undo(rules::RuleContext& play, const wire::Seat& seat, const Mark& now) const;
  /// Removes the order that has just been undone, and returns the state that chance must go back
  /// to, if any.
  std::optional<KeyedChance::State> pop();

 private:
  struct Entry {
    wire::Seat seat;
    Mark before;
    /// Without this, all that has followed goes too. With it, the enemy's secret orders since
    /// stand.
    std::optional<Mark> after{};
  };

  void observe_open_play(const journal::Record& record, Mark before, Mark after);
  MaybeRefusal check(const rules::RuleContext& play, const wire::Seat& seat) const;

  std::vector<Entry> entries_;
};

}  // namespace vedette::host
