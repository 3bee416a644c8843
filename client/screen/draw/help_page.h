#pragma once

#include "client/screen/ui_state.h"
#include "client/seat/state/client_state.h"

namespace vedette::screen {

Pager help_page(const ClientState& state);

}  // namespace vedette::screen
