#pragma once

#include <string_view>
#include <vector>

#include "common/base/words.h"
#include "common/map/board.h"
#include "common/platoon/items.h"
#include "common/terms/refusal.h"
#include "proto/wire/platoon.pb.h"

namespace vedette {

using wire::Platoon;

/// Null if the scenario has none of that name.
const wire::Faction* find_faction(const Board& board, std::string_view name);

const Item* find_item(const Platoon& platoon, std::string_view name);
Refusal refuse_unknown_item(const Platoon& platoon, std::string_view name);
Strings names_of(const Platoon& platoon, Item::Kind kind);

/// Platoon rules 5 and 7: those that the owner picked, made up from the last listed.
Strings late_sections(const Platoon& platoon);

/// The oldest of that kind, or null.
const wire::Choice* owed_choice(const Platoon& platoon, wire::Choice::Kind kind);
/// The battle that left the oldest choice of that kind, or 0.
int battle_owed_for(const Platoon& platoon, wire::Choice::Kind kind);
/// Whether it has a choice to make or a question to answer before it can muster.
inline bool awaits_player(const Platoon& platoon) {
  return !platoon.owed().empty() || platoon.has_question();
}

wire::Reward make_reward(wire::Reward::Kind kind, const std::string& name = "");
/// Platoon rule 10: all that a winner could pick.
std::vector<wire::Reward> reward_options(const wire::Faction& faction, const Platoon& platoon);
/// Platoon rule 12: the sections that a third defeat could take.
Strings veteran_sections(const Platoon& platoon);

// These judge the roster alone, and not whether the choice is owed.
MaybeRefusal check_reward(const wire::Faction& faction, const Platoon& platoon,
                          const wire::Reward& reward);
MaybeRefusal check_demotion(const Platoon& platoon, const wire::Demotion& demotion);
MaybeRefusal check_lateness(const Platoon& platoon, const wire::Lateness& lateness);
MaybeRefusal check_room_for_item(const Platoon& platoon);

}  // namespace vedette
