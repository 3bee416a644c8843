#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Emits a chat message, if its speaker may address that audience.
MaybeRefusal say(Play& context, wire::Said said);

}  // namespace vedette::rules
