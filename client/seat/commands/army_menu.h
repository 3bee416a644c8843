#pragma once

#include "client/seat/commands/menu.h"
#include "client/seat/grammar/context.h"

namespace vedette::client {

/// What the context's side can do with one of its formations now, besides moving it. It may have no
/// items.
Menu army_menu(const Context& context, const wire::Formation& formation);

}  // namespace vedette::client
