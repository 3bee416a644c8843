#pragma once

#include "client/link/session.h"

namespace vedette::client {

/// Prints one line of JSON for each line of standard input.
void run_json_console(Session& session);

}  // namespace vedette::client
