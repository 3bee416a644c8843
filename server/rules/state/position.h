#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/orders/outlook.h"
#include "proto/wire/view.pb.h"
#include "server/rules/state/career.h"

namespace vedette::rules {

/// A battle that has been fought, with enough of its aftermath for the umpire to take it back.
struct ClosedBattle {
  struct Departure {
    Side side;
    std::string formation;
    /// NO_AREA if it had nowhere to retreat.
    Area to;
  };
  struct Capture {
    Area town;
    Side from;
    Side by;
  };

  wire::Battle battle;
  /// With no winner if it is void.
  wire::Result result;
  std::vector<Departure> departures;
  std::vector<Capture> captures;
};

/// The truth. Each part is kept in the form in which it may be known, and the whole has no
/// serializer, so that it cannot be sent by mistake.
struct Position {
  wire::Table table;
  PerSide<wire::Army> armies;
  Battles battles;

  std::vector<Side> town_owners;
  std::vector<ClosedBattle> closed_battles;
  /// Battles with a settlement that has yet to take effect, in the order agreed.
  std::vector<int> agreed_battles;
  Repeated<wire::Result> umpire_drafts;
  /// In the scenario's order.
  std::vector<Career> careers;
  DiceBook dice_book;
  /// The side has heard of something since it last set its formations marching.
  PerSide<bool> alarmed;
  bool has_begun = false;
  bool between_cards = true;
  /// The current card fell within a freeze of its side. A joker is rolled all the same.
  bool card_is_frozen = false;
  int battles_opened = 0;
  int offers_made = 0;
};

Position opening_position(const Board& board);

inline Outlook outlook_of(const Board& board, const Position& position, Side side) {
  return {board, position.table, position.armies[side], position.battles};
}

/// Null unless the battle has been fought. It is as const as the position.
template <typename AnyPosition>
auto* find_closed(AnyPosition& position, int battle) {
  return find_by(
      position.closed_battles, [](const ClosedBattle& closed) { return closed.battle.number(); },
      battle);
}

/// Null if there is no such platoon.
const Career* find_career(const Position& position, std::string_view name);
/// The platoon must exist.
const wire::Platoon& platoon_in(const Position& position, std::string_view name);
/// Platoon rule 14: those for which everyone has had a game, a bye or an absence.
int rounds_completed(const Position& position);
/// The same, or as many as the umpire has paired.
int rounds_played(const Position& position);

}  // namespace vedette::rules
