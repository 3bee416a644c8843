#pragma once

#include "common/army/forces.h"
#include "common/map/board.h"
#include "proto/wire/view.pb.h"

/// What both sides of a battle can work out about it.
namespace vedette {

using wire::Battle;

using Battles = Repeated<Battle>;

/// Rule 23.
int hits_in(const google::protobuf::RepeatedField<int>& dice);

const Battle* find_battle(const Battles& battles, int number);
const Repeated<wire::Troops>& force_of(const Battle& battle, Side side);
/// Null if the formation is not in the battle.
const wire::Troops* find_troops(const Battle& battle, Side side, std::string_view formation);

Repeated<wire::Troops>& mutable_force_of(Battle& battle, Side side);
/// The battle on the map that the formation is engaged in, or null.
const Battle* battle_engaging(const Battles& battles, Side side, std::string_view formation);

/// "No battle is open.", or which are.
std::string open_battles_sentence(const Battles& battles);
/// Rule 20.
bool is_locked(const Battles& battles, Area area);
Refusal refuse_locked(const Board& board, Area area);
/// Rule 5.
Refusal refuse_full(const Board& board, Area area);

/// Rule 24: the neighbours of a battle's area, with the best for the side to retreat to first,
/// given where the surviving attackers stand.
std::vector<Area> lines_of_retreat(const Board& board, Side side, Area from,
                                   std::span<const Area> attackers);

bool card_has_ended(const wire::Table& table, const Battle& battle);
/// Rule 21: whether it waits for the players or the umpire to say how it went.
bool awaits_result(const Board& board, const wire::Table& table, const Battle& battle);

/// The result that the side's enemy has sent, if it is a win for that enemy.
const wire::Result* defeat_reported_to(Side side, const Battle& battle);

/// Each of the side's units as it was fielded, in the battle's order.
std::vector<wire::Strength> strengths_of(const Battle& battle, Side side);
/// A third of the force's SP, rounded up.
int exhaustion_point(const Repeated<wire::Troops>& force);

int sp_left(const wire::Result& result, Side side, std::string_view formation,
            const wire::Unit& unit);
/// For a unit as `strengths_of` gives it.
int sp_left(const wire::Result& result, const wire::Strength& fielded);
/// The formation with the result's strengths, less the units that it lost.
wire::Troops troops_left(const wire::Result& result, Side side, const wire::Troops& troops);
int sp_left(const Battle& battle, const wire::Result& result, Side side);

/// `changes` over `base`, listing only units that have lost SP, in the battle's order.
wire::Result merge_results(const Battle& battle, const wire::Result& base,
                           const wire::Result& changes);
/// Whether each unit named was there, with at least that many SP.
MaybeRefusal check_draft(const Battle& battle, const wire::Result& draft);
/// Whether it has a winner that the strengths allow.
MaybeRefusal check_result(const Battle& battle, const wire::Result& result);

}  // namespace vedette
