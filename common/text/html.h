#pragma once

#include <string>
#include <string_view>

namespace vedette {

/// The text as it may stand in an element or in a quoted attribute.
std::string escape_html(std::string_view text);

}  // namespace vedette
