#pragma once

#include <string_view>

#include "common/formats/json.h"

namespace vedette {

/// Throws a Failure if the text is malformed, or is past the limits of depth and size. It builds
/// nothing, so a refusal is quick.
void check_json_limits(std::string_view text);

/// Parses JSON that comes from outside the program, after checking its limits.
Json parse_json(std::string_view text);

}  // namespace vedette
