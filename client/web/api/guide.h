#pragma once

#include <string>

#include "client/web/api/sight.h"

namespace vedette::web {

/// For a first game: what is happening and what to tap. It goes by the position, so it suits any
/// campaign. Empty if there is nothing to teach.
std::string guide_text(const Sight& sight);

}  // namespace vedette::web
