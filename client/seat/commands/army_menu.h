#pragma once

#include "client/seat/commands/menu.h"
#include "client/seat/grammar/command_context.h"

namespace vedette::client {

/// Lists what the context's side can do with one of its formations now, besides moving it. The menu
/// may be empty.
Menu army_menu(const CommandContext& context, const wire::Formation& formation);

}  // namespace vedette::client
