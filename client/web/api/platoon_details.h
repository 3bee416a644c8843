#pragma once

#include "client/web/api/conversions.h"

namespace vedette::web {

/// Returns the platoon's roster and all that the seat can do about it. Throws BadCommand.
page::PlatoonDetails platoon_details(const ClientState& state, const page::PlatoonRequest& request);
/// Tells whether the platoon still owes the decision that an action was made for.
bool is_still_owed(const ClientState& state, const page::Decision& decision);

}  // namespace vedette::web
