#pragma once

#include "client/web/api/conversions.h"

namespace vedette::web {

/// Lists what the seat can do with the formation or the area that has been tapped.
page::ActionMenu subject_menu(const ClientState& state, const page::SubjectRequest& request);

}  // namespace vedette::web
