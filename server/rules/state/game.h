#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "common/orders/route_planner.h"
#include "proto/journal/record.pb.h"
#include "server/rules/state/event_list.h"
#include "server/rules/state/position.h"
#include "server/rules/state/shared_boards.h"

namespace vedette::rules {

/// The state of one campaign: its position and every event that led to it, including those that
/// were rewound or undone.
class Game {
 public:
  explicit Game(const wire::Setting& setting) : Game(shared_board(setting)) {}

  /// Returns the board with the house rules that are now in force, and any late joiners' factions.
  const Board& board() const { return *board_; }
  const Board& first_board() const { return *first_board_; }
  const Position& position() const { return position_; }
  /// Returns a number that changes whenever the side is told of something that could change its
  /// next order on the map.
  std::uint64_t revision(Side side) const { return revisions_[side]; }

  /// Returns the side's route planner. It is only a cache, so nothing depends on what it holds.
  RoutePlanner& routes(Side side) { return routes_[side]; }

  void apply(const journal::Event& event);

  std::size_t event_count() const { return events_.size(); }
  std::size_t event_bytes() const { return events_.bytes(); }
  journal::Event event(std::size_t index) const { return events_.at(index); }
  std::string_view fact_bytes(std::size_t index) const { return events_.fact_bytes(index); }
  /// Returns the game as it was after its first `count` events.
  Game after(std::size_t count) const;
  /// Returns a game in the same position, with no events to copy or to rewind.
  Game without_history() const;
  /// Calls `visit` with the game as each card left it, starting with the deployment. Cards that
  /// were rewound are left out.
  void for_each_card(const std::function<void(const Game&)>& visit) const;
  /// Returns the indexes of the events that no rewind or undo has taken back.
  const std::vector<std::uint32_t>& live_events() const { return live_; }
  /// Returns the events that a rewind to that card would take back.
  std::vector<journal::Event> events_since_card(int card) const;

 private:
  /// The game as that many standing events left it. An undo replays from the latest that it spares.
  struct Snapshot {
    std::size_t standing = 0;
    std::shared_ptr<const Board> board;
    Position position;
    std::vector<std::uint32_t> live{};
    std::vector<std::uint32_t> card_starts{};
  };

  explicit Game(std::shared_ptr<const Board> board);
  void enact(const journal::Event& event, std::size_t index);
  void take_snapshot_if_due();
  void undo(const journal::Event::Range& range);
  void rewind(int card);
  std::size_t live_count_at(int card) const;

  std::shared_ptr<const Board> first_board_;
  std::shared_ptr<const Board> board_;
  Position position_;
  PerSide<std::uint64_t> revisions_;
  SparsePerSide<RoutePlanner> routes_;
  bool was_restored_ = false;
  EventList events_;
  std::vector<std::uint32_t> live_;
  /// The number of live events just after each card was turned.
  std::vector<std::uint32_t> card_starts_;
  /// The events that no undo has taken back, with the rewinds and what they took back. These two
  /// are kept only in a campaign that allows undoing.
  std::vector<std::size_t> standing_;
  std::vector<std::shared_ptr<const Snapshot>> snapshots_;
};

}  // namespace vedette::rules
