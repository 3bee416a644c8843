#pragma once

#include <string_view>

#include "common/formats/html.h"

namespace vedette::publish {

/// Returns a file of server/publish/assets, which the build puts into the program. It is empty if
/// there is no such file.
Html asset(std::string_view name);

}  // namespace vedette::publish
