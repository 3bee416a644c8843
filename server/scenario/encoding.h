#pragma once

#include <string>
#include <string_view>

namespace vedette::scenario {

/// A text file as editors save it (UTF-8, UTF-16 or Windows-1252, with or without a byte-order
/// mark, with any line endings) as plain UTF-8 with line feeds. Throws a Failure.
std::string normalise_text(std::string_view bytes, std::string_view file);

}  // namespace vedette::scenario
