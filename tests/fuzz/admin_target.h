#pragma once

#include <string_view>

namespace vedette::test {

/// The input is a route of the host's page, a line end and the body. Only the workshop's routes are
/// tried, since the others use whatever addresses and paths the host gives them.
void fuzz_admin(std::string_view input);

}  // namespace vedette::test
