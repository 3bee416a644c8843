#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/orders/side_knowledge.h"
#include "common/rulebook/cards.h"
#include "proto/wire/view.pb.h"
#include "server/rules/state/career.h"
#include "server/rules/state/closed_battles.h"
#include "server/rules/state/sparse_per_side.h"
#include "server/rules/state/unit_register.h"

namespace vedette::rules {

/// The true state of a campaign. Each part is kept in the form in which it may be known, and the
/// whole has no serializer, so that it cannot be sent by mistake.
struct Position {
  /// These are the sides that have armies, with any neutrals.
  Sides sides;
  wire::Table table;
  SparsePerSide<wire::Army> armies;
  Battles battles;
  /// These are the battles as each side knows them. They are kept only if a side may be left out of
  /// one.
  std::optional<PerSide<Battles>> known_battles;
  /// These are the stacks that everyone sees, where the fog is less than full.
  Repeated<wire::Sighting> in_sight;
  std::vector<Side> town_owners;
  /// The card on which each town last changed hands.
  std::vector<int> towns_held_since;
  /// The number of towns that each command has taken.
  std::map<std::string, int> towns_taken;
  /// The area that a formation has just entered in play, and that formation's command.
  std::pair<Area, std::string> last_entry;
  /// These are all the changes to towns' tags, and all the sieges. Each side knows only some.
  Repeated<wire::Tagging> taggings;
  Repeated<wire::Siege> sieges;
  /// The oldest comes first.
  Repeated<wire::DueRoll> rolls_due;
  PerSide<int> last_dilemma;
  PerSide<UnitRegister> registers;
  /// The command that the rota last gave a whole card to.
  PerSide<std::optional<std::string>> last_in_rota;
  /// The card that each side had yet to play when it went out, until the next round is dealt.
  PerSide<std::optional<Card>> cards_set_aside;
  ClosedBattles closed_battles;
  /// The battles with a settlement that has yet to take effect, in the order agreed.
  std::vector<int> agreed_battles;
  Repeated<wire::Result> umpire_drafts;
  /// The careers are in the scenario's order.
  std::vector<Career> careers;
  DiceHistory dice_history;
  /// True if the side has heard of something since it last set its formations marching.
  PerSide<bool> alarmed;
  /// The last card before which anybody was there to play. It matters while both sides are away.
  int last_attended_card = 0;
  bool has_begun = false;
  bool between_cards = true;
  /// True if the current card fell within a freeze of its side. A joker is rolled all the same.
  bool card_is_frozen = false;
  /// This number may lag behind the cards, since a turn in which nothing can happen is skipped.
  int last_turn_begun = 0;
  int battles_opened = 0;
  /// The key is what `offer_series` returns.
  std::map<int, int> offers_made;
  int rewinds = 0;
};

Position opening_position(const Board& board);

inline SideKnowledge knowledge_of(const Board& board, const Position& position, Side side,
                                  std::string_view command = {}) {
  return {board, position.table, position.armies[side],
          position.known_battles ? (*position.known_battles)[side] : position.battles, command};
}

/// Returns which series numbers the battle's offers. A battle that some side is not in has its own,
/// or that side could count the offers.
inline int offer_series(const Battle& battle) {
  return battle.has_defender() ? battle.number() : 0;
}

/// Returns the other side that has formations in the area, or NO_SIDE.
Side rival_at(const Position& position, Side side, Area area);
/// Returns the side in the area that this one may attack, or NO_SIDE.
Side enemy_at(const Position& position, Side side, Area area);

/// Returns the siege that the town is really under, or null.
inline const wire::Siege* siege_at(const Position& position, Area town) {
  return find_by(position.sieges, &wire::Siege::town, town);
}
/// Returns whether the siege is the side's own affair or an ally's (realm rule 14).
bool concerns(const Board& board, const Position& position, const wire::Siege& siege, Side side);
/// Returns the numbers of the side's formations that are in a battle.
std::set<int> engaged_formations(const Position& position, Side side);

/// Returns null if there is no such platoon.
const Career* find_career(const Position& position, std::string_view name);
/// The platoon must exist.
const wire::Platoon& platoon_in(const Position& position, std::string_view name);
/// Counts the rounds for which everyone has had a game, a bye or an absence (platoon rule 14).
int rounds_completed(const Position& position);
/// Returns the rounds that are completed or that the umpire has paired, whichever is more.
int rounds_played(const Position& position);

}  // namespace vedette::rules
