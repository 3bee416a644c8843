#pragma once

#include <string>

namespace vedette::admin {

/// Takes out of a failure's message its advice to use a flag or a command. The host's page has
/// fields and buttons for those.
std::string without_terminal_advice(std::string message);

}  // namespace vedette::admin
