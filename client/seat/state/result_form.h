#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/seat/state/client_state.h"

namespace vedette::client {

/// These functions say what a seat may see and edit in the form for a battle's result.

/// Returns false if the umpire's screen is being shown to a side that is not in the battle.
bool may_be_shown(const ClientState& state, const Battle& battle, Side viewed_side);
/// Returns the battles that this seat knows more of than their numbers and may show, oldest first.
std::vector<int> viewable_battles(const ClientState& state, Side viewed_side);
/// Returns the side for which the seat reports an open battle, or NO_SIDE.
Side side_in_battle(const ClientState& state, int battle);
/// Returns NO_SIDE unless the seat reports that open battle as a stand-in.
Side side_stood_in_for(const ClientState& state, int battle);
/// Returns null unless the seat is a stand-in in that battle.
const wire::StandInPapers* papers_of(const ClientState& state, int battle);
/// Returns null if the side has no draft that the seat knows of. NO_SIDE stands for the umpire.
const wire::Result* known_draft(const ClientState& state, Side side, int battle);
/// Tells whether this seat can give the battle a result, or as the umpire amend it.
bool can_edit_result(const ClientState& state, int battle);
/// Tells whether the battle has an offer that is not the seat's own.
bool has_offer_for(const ClientState& state, const wire::Battle& open);
/// A closed battle shows the result that stands. An open one shows what is agreed or on offer, or
/// else the seat's own draft, or else what was disputed. No side's view shows the umpire's draft.
wire::Result displayed_result(const ClientState& state, int battle,
                              Side viewed_side = wire::NO_SIDE);

}  // namespace vedette::client
