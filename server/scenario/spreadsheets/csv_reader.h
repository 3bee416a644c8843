#pragma once

#include <string_view>

#include "server/scenario/spreadsheets/sheet_rows.h"

namespace vedette::scenario {

/// A cell that holds only a quote is read as this ditto mark.
inline constexpr std::string_view kDittoMark = "\u3003";

/// Cuts a CSV file into cells, as a spreadsheet saves it or as a person types it.
SheetRows read_csv_rows(std::string_view text, char separator);

}  // namespace vedette::scenario
