#pragma once

#include <string_view>

namespace vedette::publish {

/// A file of server/publish/assets, as the build put it into the program. Empty if there is none.
std::string_view asset(std::string_view name);

}  // namespace vedette::publish
