#pragma once

#include <string_view>

#include "server/scenario/files/diagnostics.h"
#include "server/scenario/toml/toml.h"

namespace vedette::scenario {

inline constexpr std::string_view kBackslashAdvice =
    R"(A backslash (\) has a special meaning between double quotes. In a file's name, type / in its place.)";

/// Says what to type, in place of the parser's own words.
Diagnostic explain_syntax(std::string_view text, const std::string& file,
                          const toml::parse_error& error);

}  // namespace vedette::scenario
