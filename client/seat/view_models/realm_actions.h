#pragma once

#include <optional>
#include <vector>

#include "client/seat/commands/menu.h"
#include "client/seat/state/displayed_view.h"

namespace vedette::client {

/// These functions work out what the displayed side can do with its resources and its dilemmas.

MenuItem decision_action(const DisplayedView& displayed, const wire::Dilemma& dilemma);
/// Returns an action for each unit of the side's list, and then those on its resources.
std::vector<MenuItem> resource_actions(const DisplayedView& displayed);

/// Returns nothing while dice cannot be thrown on the record.
std::optional<MenuItem> throw_action(const ClientState& state, bool is_secret);

}  // namespace vedette::client
