#pragma once

#include <string_view>

#include "common/formats/html.h"

namespace vedette::publish {

/// A file of server/publish/assets, as the build put it into the program. Empty if there is none.
Html asset(std::string_view name);

}  // namespace vedette::publish
