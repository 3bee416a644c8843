#pragma once

#include "client/link/seat_session.h"

namespace vedette::client {

/// Prints one line of JSON for each line of standard input.
void run_json_console(SeatSession& session);

}  // namespace vedette::client
