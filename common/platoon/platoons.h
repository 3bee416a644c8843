#pragma once

#include <string_view>
#include <vector>

#include "common/base/words.h"
#include "common/map/board.h"
#include "common/platoon/items.h"
#include "common/protocol/refusal.h"
#include "proto/wire/platoon.pb.h"

namespace vedette {

using wire::Platoon;

/// Returns null if the scenario has no faction of that name.
const wire::Faction* find_faction(const Board& board, std::string_view name);

const Item* find_item(const Platoon& platoon, std::string_view name);
Refusal refuse_unknown_item(const Platoon& platoon, std::string_view name);
Strings names_of(const Platoon& platoon, Item::Kind kind);

/// Returns the sections that arrive late: those that the owner picked, and then the last listed
/// (platoon rules 5 and 7).
Strings late_sections(const Platoon& platoon);

/// Returns the oldest choice of that kind that the platoon has yet to make, or null.
const wire::Choice* owed_choice(const Platoon& platoon, wire::Choice::Kind kind);
/// Returns the battle that led to the oldest choice of that kind, or 0.
int battle_owed_for(const Platoon& platoon, wire::Choice::Kind kind);
/// Returns whether the platoon's player must make a choice or answer a question before it can
/// muster.
inline bool awaits_player(const Platoon& platoon) {
  return !platoon.owed().empty() || platoon.has_question();
}

wire::Reward make_reward(wire::Reward::Kind kind, const std::string& name = "");
/// Returns every reward that a winner could pick (platoon rule 10).
std::vector<wire::Reward> reward_options(const wire::Faction& faction, const Platoon& platoon);
/// Returns the sections that a third defeat could take (platoon rule 12).
Strings veteran_sections(const Platoon& platoon);

// These checks look at the roster alone, and not at whether the choice is owed.
MaybeRefusal check_reward(const wire::Faction& faction, const Platoon& platoon,
                          const wire::Reward& reward);
MaybeRefusal check_demotion(const Platoon& platoon, const wire::Demotion& demotion);
MaybeRefusal check_lateness(const Platoon& platoon, const wire::Lateness& lateness);
MaybeRefusal check_room_for_item(const Platoon& platoon);

}  // namespace vedette
