#pragma once

#include "client/link/remembered_seats.h"
#include "client/link/seat_session.h"

namespace vedette::client {

/// Runs a console of plain lines with no colour, which suits pipes and screen readers. Returns the
/// code of the seat that the user has gone on to, or an empty string.
std::string run_plain_console(SeatSession& session, SeatProgressFile& progress);

/// Tells whether a person is at both standard input and standard output.
bool is_interactive();

}  // namespace vedette::client
