#pragma once

#include "tests/support/world.h"

namespace vedette::test {

/// Returns what the server sent the seat, and what the gateway would send a browser that polls
/// throughout and then asks for everything.
Strings all_sent_to(Peer& peer);

/// Asks the server for every log, view and page that a seat can name, and then reconnects.
void request_everything(Peer& peer);

void expect_same(const Strings& one, const Strings& other);

}  // namespace vedette::test
