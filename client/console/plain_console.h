#pragma once

#include "client/link/seat_book.h"
#include "client/link/session.h"

namespace vedette::client {

/// Commands and sentences, line by line, with no colour. It suits pipes and screen readers.
/// Gives the code of the seat that the user has gone on to, or nothing.
std::string run_plain_console(Session& session, Bookmark& bookmark);

/// Whether a person is at both standard input and standard output.
bool is_terminal();

}  // namespace vedette::client
