#pragma once

#include <string_view>

namespace vedette::test {

/// A mode's digit, and then lines that each start with a seat's letter: commands, for the server.
void fuzz_frames(std::string_view input);
/// The same, but each is a route of the gateway's, a space and a body.
void fuzz_requests(std::string_view input);
/// A line for a console to complete and to read.
void fuzz_commands(std::string_view input);

}  // namespace vedette::test
