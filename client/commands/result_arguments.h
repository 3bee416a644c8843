#pragma once

#include <string_view>

#include "client/commands/arguments.h"
#include "client/commands/command.h"

namespace vedette::client {

/// Reads what follows "result N", other than "send" and "clear", as a change to a draft.
wire::Result read_result_change(Arguments& arguments, const Context& context,
                                const wire::Battle& battle, std::string_view part);

}  // namespace vedette::client
