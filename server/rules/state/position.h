#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/orders/side_knowledge.h"
#include "proto/wire/view.pb.h"
#include "server/rules/state/career.h"
#include "server/rules/state/muster_roll.h"

namespace vedette::rules {

/// A battle that has been fought, with enough of its aftermath for the umpire to amend it.
struct ClosedBattle {
  /// Who one of the battle's formations was, under the name that it had then.
  struct Fielded {
    Side side;
    std::string formation;
    int number;
    /// Of its units, in the battle's order.
    std::vector<int> identities;
    /// It survived the battle, and was lost because it had nowhere to retreat.
    bool was_trapped = false;
  };

  wire::Battle battle;
  /// With no winner if it is void.
  wire::Result result;
  std::vector<Fielded> fielded{};
  bool was_amended = false;
  /// The command that took each town in its aftermath.
  std::vector<std::string> captors{};
};

/// The formation must have been in the battle, under that name.
const ClosedBattle::Fielded& fielded_as(const ClosedBattle& closed, Side side,
                                        std::string_view formation);

/// The truth. Each part is kept in the form in which it may be known, and the whole has no
/// serializer, so that it cannot be sent by mistake.
struct Position {
  wire::Table table;
  PerSide<wire::Army> armies;
  Battles battles;

  std::vector<Side> town_owners;
  /// For each town, the card on which it last changed hands.
  std::vector<int> towns_held_since;
  /// By command.
  std::map<std::string, int> towns_taken;
  /// The area that a formation has just entered in play, and its command.
  std::pair<Area, std::string> last_entry;
  PerSide<MusterRoll> rolls;
  /// The command that was last first to be handed one of the side's cards.
  PerSide<std::optional<std::string>> last_in_rota;
  std::vector<ClosedBattle> closed_battles;
  /// Battles with a settlement that has yet to take effect, in the order agreed.
  std::vector<int> agreed_battles;
  Repeated<wire::Result> umpire_drafts;
  /// In the scenario's order.
  std::vector<Career> careers;
  DiceBook dice_book;
  /// Who is sitting out the round that was last paired.
  std::string bye;
  /// The side has heard of something since it last set its formations marching.
  PerSide<bool> alarmed;
  /// The last card before which anybody was there to play, when both sides are away.
  int last_attended_card = 0;
  bool has_begun = false;
  bool between_cards = true;
  /// The current card fell within a freeze of its side. A joker is rolled all the same.
  bool card_is_frozen = false;
  /// A turn in which nothing can happen is passed over.
  int last_turn_begun = 0;
  int battles_opened = 0;
  int offers_made = 0;
};

Position opening_position(const Board& board);

inline SideKnowledge knowledge_of(const Board& board, const Position& position, Side side,
                                  std::string_view command = {}) {
  return {board, position.table, position.armies[side], position.battles, command};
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
