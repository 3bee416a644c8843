#pragma once

#include <string_view>
#include <vector>

#include "common/base/words.h"

namespace vedette::scenario {

/// A CSV file as a spreadsheet saves it, cut into cells.

struct SheetRow {
  /// Where it starts in the file.
  int line = 0;
  /// Trimmed, and without any that are empty at its end.
  Lines cells;
};

/// Empty rows are left out. Throws a Failure if a quote is never closed.
std::vector<SheetRow> read_rows(std::string_view text, char separator, std::string_view file);

}  // namespace vedette::scenario
