#pragma once

#include "client/seat/state/client_state.h"

/// These functions find what a seat's log says of battles that its view no longer holds.
namespace vedette::client {

/// Returns null if the seat has not heard the battle close.
const wire::BattleClosed* closing_report(const ClientState& state, int battle);
/// Returns the open battle, or else the battle as it was when it closed. Returns null if the seat
/// knows no more than its number.
const wire::Battle* known_battle(const ClientState& state, int battle);
/// Returns the result after any amendments. It has no winner if it is void, and is empty if it was
/// rewound.
wire::Result standing_result(const ClientState& state, int battle);

/// Returns the name that the battle has been given, or an empty string.
std::string name_of_battle(const ClientState& state, const wire::Battle& battle);

/// Tells whether the battle was called off before it had a result.
bool was_called_off(const ClientState& state, int battle);

}  // namespace vedette::client
