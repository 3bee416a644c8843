#pragma once

#include <span>
#include <vector>

#include "client/seat/state/client_state.h"

namespace vedette::client {

/// Returns the reports of the whispers after the one numbered `last`, and moves that on.
std::vector<wire::Report> read_new_whispers(const ClientState& state, int& last);

/// Returns the latest reports of the seat's own log, with the whispers that came among or after
/// them. The pointers are valid until the state changes.
std::vector<const wire::Report*> with_whispers(const ClientState& state,
                                               std::span<const wire::Report> reports);

}  // namespace vedette::client
