#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/base/words.h"

namespace vedette {

/// Quoted, and with an apostrophe before anything that a spreadsheet would take for a formula.
std::string csv_cell(std::string_view text);

/// A whole file, with the mark by which Excel knows UTF-8.
std::string csv_file(std::span<const Lines> rows);

}  // namespace vedette
