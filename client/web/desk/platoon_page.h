#pragma once

#include <string>

#include "client/web/desk/sight.h"
#include "common/text/message_json.h"

namespace vedette::web {

/// Its roster, and all that the seat can do about it. Throws BadCommand if the roster is hidden.
Json platoon_page(const Picture& picture, const std::string& name);

}  // namespace vedette::web
