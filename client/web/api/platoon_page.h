#pragma once

#include <string>

#include "client/web/api/sight.h"
#include "common/text/reports/message_json.h"

namespace vedette::web {

/// Its roster, and all that the seat can do about it. An enemy's has only its name.
/// Throws BadCommand.
Json platoon_page(const ClientState& state, const Json& query);
/// A button that settles a platoon's choice names that very one, in its `decision`.
bool is_still_owed(const ClientState& state, const Json& decision);

}  // namespace vedette::web
