#pragma once

#include <optional>
#include <string>

#include "common/crypto/seat_code.h"
#include "common/net/address.h"

namespace vedette::client {

/// Asks this machine, and then every network that it is on, for the server that knows the code. It
/// blocks for up to two seconds.
std::optional<Address> find_server(const SeatCode& code);

/// Returns advice on what to check when no server answers.
std::string finding_advice();

}  // namespace vedette::client
