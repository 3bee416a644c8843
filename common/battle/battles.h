#pragma once

#include "common/army/forces.h"
#include "common/battle/parties.h"
#include "common/map/board.h"
#include "proto/wire/report.pb.h"
#include "proto/wire/view.pb.h"

/// These functions work out what the sides in a battle can know about it.
namespace vedette {

using wire::Battle;

using Battles = Repeated<Battle>;

/// Counts the dice that hit (rule 23).
int hits_in(const google::protobuf::RepeatedField<int>& dice);

const Battle* find_battle(const Battles& battles, int number);

/// Returns the battle on the map that the formation is engaged in, or null.
const Battle* battle_engaging(const Battles& battles, Side side, std::string_view formation);

/// Returns a sentence that lists the open battles, or says that there are none.
std::string open_battles_sentence(const Battles& battles);
/// Returns whether the battle is on the map, and its area is known.
inline bool has_known_area(const Battle& battle) {
  return battle.area() != wire::NO_AREA;
}

/// Returns whether the battle's forces are known, as they are to the sides in it.
inline bool has_known_forces(const Battle& battle) {
  return !battle.attackers().empty();
}

/// Returns whether an open battle locks the area (rule 20).
bool is_locked(const Battles& battles, Area area);
Refusal refuse_locked(const Board& board, Area area);
/// Refuses a move into an area that is at the stack limit (rule 5).
Refusal refuse_full(const Board& board, Area area);

/// Returns the neighbours of a battle's area, with the best for the side to retreat to first, given
/// where the surviving attackers stand (rule 24).
std::vector<Area> lines_of_retreat(const Board& board, Side side, Area from,
                                   std::span<const Area> attackers);

/// Returns as much of the battle as the news tells.
Battle battle_in(const wire::BattleNews& news);

/// Returns the battle with no offer, dispute or settlement.
Battle without_result(Battle battle);

bool card_has_ended(const wire::Table& table, const Battle& battle);
/// Returns whether the battle is too one-sided to be worth a table (rule 33).
bool is_walkover(const wire::Rules& rules, const wire::Battle& battle);
/// Returns whether dice will settle the battle as soon as no card is being played.
bool is_left_to_dice(const wire::Rules& rules, const wire::Battle& battle);
/// Returns whether the battle waits for the players or the umpire to report its result (rule 21).
bool awaits_result(const Board& board, const wire::Table& table, const Battle& battle);

/// Returns the result that the side's enemy has sent if it is a win for that enemy, and otherwise
/// null.
const wire::Result* defeat_reported_to(Side side, const Battle& battle);

/// Returns the strength of each unit in the side's force as it was fielded, in the battle's order.
std::vector<wire::Strength> strengths_of(const Battle& battle, Side side);
/// Returns a third of the force's SP, rounded up.
int exhaustion_point(const Repeated<wire::Troops>& force);

int sp_left(const wire::Result& result, Side side, std::string_view formation,
            const wire::Unit& unit);
/// Returns the SP that the result leaves to a unit from `strengths_of`.
int sp_left(const wire::Result& result, const wire::Strength& fielded);
/// Returns the quality that the result gives the unit, or else the one that it had.
std::string quality_after(const wire::Result& result, Side side, std::string_view formation,
                          const wire::Unit& unit);
/// Returns the formation with the result's strengths, and without the units that it lost.
wire::Troops troops_left(const wire::Result& result, Side side, const wire::Troops& troops);
int sp_left(const Battle& battle, const wire::Result& result, Side side);

/// Applies `changes` to `base`. The merged result lists only units that have lost SP, in the
/// battle's order.
wire::Result merge_results(const Battle& battle, const wire::Result& base,
                           const wire::Result& changes);
/// Checks that each unit in the draft was in the battle, with at least that many SP.
MaybeRefusal check_draft(const Board& board, const Battle& battle, const wire::Result& draft);
/// Checks that the result has a winner, and one that the remaining strengths allow.
MaybeRefusal check_result(const Board& board, const Battle& battle, const wire::Result& result);

}  // namespace vedette
