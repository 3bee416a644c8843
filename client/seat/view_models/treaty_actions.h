#pragma once

#include <vector>

#include "client/seat/commands/menu.h"
#include "client/seat/state/displayed_view.h"

/// These functions work out what the displayed side can do about the others.
namespace vedette::client {

/// Returns what it can say to that side. If it has been made an offer, the first two accept and
/// decline.
std::vector<MenuItem> treaty_actions(const DisplayedView& displayed, Side other);

/// Returns an action for each of its formations that could join an ally's battle now.
std::vector<MenuItem> helping_actions(const DisplayedView& displayed);

}  // namespace vedette::client
