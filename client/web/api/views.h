#pragma once

#include "client/seat/state/view_loader.h"
#include "client/web/api/conversions.h"

namespace vedette::web {

/// Responds with another audience's view or a past one, if the server lets this seat see it. Throws
/// BadCommand.
void load_view(const ClientState& state, client::ViewLoader& loader,
               const page::ViewRequest& request, const Respond& respond);

}  // namespace vedette::web
