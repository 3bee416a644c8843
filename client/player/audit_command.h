#pragma once

#include "client/console/joining.h"

namespace vedette::client {

/// Fetches the end of the campaign if the server can be reached, and checks what this machine has
/// stored. Throws a Failure if the audit fails.
void run_audit(const JoinOptions& options);

}  // namespace vedette::client
