#pragma once

#include <string_view>
#include <vector>

#include "common/base/words.h"

namespace vedette {

/// Pads each cell to the widest in its column. No line ends in a space.
Strings in_columns(const std::vector<Strings>& rows, std::string_view indent = "");

}  // namespace vedette
