#pragma once
#include <string>
#include <string_view>

#include "common/base/words.h"
#include "common/battle/battles.h"
#include "common/map/board.h"
#include "common/map/side_names.h"
#include "common/platoon/items.h"
#include "common/protocol/refusal.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "proto/wire/platoon.pb.h"
#include "proto/wire/report.pb.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// These functions concern the platoons in a battle, and what a result may say of them.

bool is_platoon_battle(const wire::Battle& battle);
/// Returns whether the battle is off the map: any battle in a ladder, or one that the umpire adds
/// during a halt.
bool is_fixture(const wire::Battle& battle);
/// Returns whether the seat is the umpire's or on one of the battle's sides, and so may write
/// it up and read what is unpublished.
bool is_party_to(const Board& board, const wire::Battle& battle, const wire::Seat& seat);
/// Returns whether the umpire imposed dice on the battle, so that it changes the map and no roster
/// (platoon rule 16).
bool moves_map_only(const wire::Battle& battle);

/// Returns the side that the platoon fights on, or NO_SIDE.
Side side_in(const wire::Battle& battle, std::string_view platoon);
/// Returns the platoon's open battle, or null.
const wire::Battle* battle_of(const Battles& battles, std::string_view platoon);
Strings platoons_of(const wire::Battle& battle, Side side);
/// Returns the attacking platoons and then the defending ones.
Strings platoons_of(const wire::Battle& battle);
/// Returns the side's name, or in a fixture a name such as "Alpha" or "Alpha's team".
std::string team_name(const Board& board, const wire::Battle& battle, Side side);
wire::Teams teams_of(const Board& board, const wire::Battle& battle);

/// Returns null if the platoon did not field the item.
const Item* find_fielded(const wire::Battle& battle, std::string_view platoon,
                         std::string_view item);
/// Returns null if the item was not lost.
const wire::Loss* find_loss(const wire::Result& result, std::string_view platoon,
                            std::string_view item);
wire::Loss make_loss(std::string_view platoon, std::string_view item, std::string_view captor = "");

/// Applies the losses in `changes` to those in `base`, and lists them in the battle's order.
Repeated<wire::Loss> merge_losses(const wire::Battle& battle, const wire::Result& base,
                                  const wire::Result& changes);
MaybeRefusal check_loss(const wire::Battle& battle, const wire::Loss& loss);

}  // namespace vedette
