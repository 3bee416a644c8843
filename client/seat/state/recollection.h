#pragma once

#include "client/seat/state/client_state.h"

/// What a seat's log says of battles that its view no longer holds.
namespace vedette::client {

/// Null if the seat has not heard it close.
const wire::BattleClosed* closing_of(const ClientState& state, int battle);
/// Open, or failing that as it was when it closed. Null if the seat knows no more than its number.
const wire::Battle* known_battle(const ClientState& state, int battle);
/// After any amendments. It has no winner if it is void, and is empty if it was rewound.
wire::Result standing_result(const ClientState& state, int battle);

/// Tells whether the battle was called off before it had a result.
bool was_called_off(const ClientState& state, int battle);

}  // namespace vedette::client
