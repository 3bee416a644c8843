#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/base/words.h"

namespace vedette {

/// Excel reads a file as UTF-8 only if it starts with this.
inline constexpr std::string_view kCsvByteOrderMark = "\xEF\xBB\xBF";

/// Returns the text in quotes, with an apostrophe before anything that a spreadsheet would take for
/// a formula.
std::string csv_cell(std::string_view text);

/// Returns a whole CSV file, with its byte order mark.
std::string csv_file(std::span<const Strings> rows);

}  // namespace vedette
