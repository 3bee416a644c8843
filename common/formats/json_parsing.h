#pragma once

#include <string_view>

#include "common/formats/json.h"

namespace vedette {

/// Parses JSON that comes from outside the program. Throws a Failure if it is malformed, or is past
/// the limits of depth and size, which are checked before any of it is built.
Json parse_json(std::string_view text);

}  // namespace vedette
