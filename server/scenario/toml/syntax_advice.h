#pragma once

#include <string_view>

#include "server/scenario/files/diagnostics.h"
#include "server/scenario/toml/toml.h"

namespace vedette::scenario {

inline constexpr std::string_view kBackslashAdvice =
    R"(A backslash (\) has a special meaning between double quotes. In a file's name, type / in its place.)";

/// Turns a parser's error into a diagnostic that says what to type.
Diagnostic explain_syntax(std::string_view text, const std::string& file,
                          const toml::parse_error& error);

}  // namespace vedette::scenario
