#pragma once
#include <string>
#include <string_view>

#include "common/base/words.h"
#include "common/battle/battles.h"
#include "common/map/board.h"
#include "common/platoon/items.h"
#include "common/terms/refusal.h"
#include "common/terms/repeated.h"
#include "common/terms/sides.h"
#include "proto/wire/platoon.pb.h"
#include "proto/wire/report.pb.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// The platoons of a battle, and what a result may say of them.

bool is_platoon_battle(const wire::Battle& battle);
/// One that is not on the map: any in a ladder, or one that the umpire adds during a halt.
bool is_fixture(const wire::Battle& battle);
/// Platoon rule 16: whether dice that the umpire imposed settle it, so that it is nobody's game.
bool moves_map_only(const wire::Battle& battle);

/// The side that the platoon fights on, or NO_SIDE.
Side side_in(const wire::Battle& battle, std::string_view platoon);
/// Null if the platoon has no open game.
const wire::Battle* battle_of(const Battles& battles, std::string_view platoon);
Strings platoons_of(const wire::Battle& battle, Side side);
/// As the battle lists them: the attackers, and then the defenders.
Strings platoons_of(const wire::Battle& battle);
/// "Red", or in a fixture "Alpha" or "Alpha's team".
std::string team_name(const wire::Battle& battle, Side side);
wire::Teams teams_of(const wire::Battle& battle);

/// Null if the platoon did not field it.
const Item* find_fielded(const wire::Battle& battle, std::string_view platoon,
                         std::string_view item);
/// Null if it was not lost.
const wire::Loss* find_loss(const wire::Result& result, std::string_view platoon,
                            std::string_view item);
wire::Loss make_loss(std::string_view platoon, std::string_view item, std::string_view captor = "");

/// `changes` over `base`, in the battle's order.
Repeated<wire::Loss> merge_losses(const wire::Battle& battle, const wire::Result& base,
                                  const wire::Result& changes);
MaybeRefusal check_loss(const wire::Battle& battle, const wire::Loss& loss);

}  // namespace vedette
