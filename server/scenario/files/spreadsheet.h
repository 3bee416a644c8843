#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/base/words.h"

namespace vedette::scenario {

/// A CSV file as a spreadsheet saves it or a person types it, cut into cells.

/// What a lone quote comes out as.
inline constexpr std::string_view kDittoMark = "\u3003";

struct SheetRow {
  /// Where it starts in the file.
  int line = 0;
  /// Trimmed, and without any that are empty at its end.
  Lines cells;
  /// The places of cells that ran over several lines and look as if they have swallowed a row.
  std::vector<std::size_t> suspects{};
};

struct SheetRows {
  /// Without those that are empty.
  std::vector<SheetRow> rows;
  /// The line of a quote that is never closed. The rows stop there.
  std::optional<int> unclosed{};
};

SheetRows read_rows(std::string_view text, char separator);

}  // namespace vedette::scenario
