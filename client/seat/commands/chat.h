#pragma once

#include <string>
#include <vector>

#include "client/seat/state/client_state.h"

namespace vedette::client {

/// Returns whom the seat can talk to. Under the fog, the side whose view is displayed comes first,
/// so that a plan is not told to the enemy by mistake.
std::vector<Audience> listeners_for(const ClientState& state, Audience viewed_side);
/// Returns text such as "To Red only".
std::string listener_label(const ClientState& state, Audience listener);
std::string who_hears_sentence(const ClientState& state, Audience listener);
std::string chat_command(const Board& board, Audience listener, const std::string& message);

}  // namespace vedette::client
