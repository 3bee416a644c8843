#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/scenario/spreadsheets/sheet_rows.h"

namespace vedette::scenario {

/// One sheet of a workbook.
struct Worksheet {
  std::string name;
  bool is_hidden = false;
  /// A row's line is its number. Dates are written like 1815-06-16, a formula gives its saved
  /// result, and words in a merged cell stand in each of its rows.
  SheetRows rows{};
};

/// Reads an .xlsx or .ods file, whatever it is called. Returns nothing for any other kind of file.
/// Throws a Failure if it is damaged or too large.
std::optional<std::vector<Worksheet>> read_workbook(std::string_view bytes,
                                                    const std::string& file);

}  // namespace vedette::scenario
