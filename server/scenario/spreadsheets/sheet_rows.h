#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/base/words.h"

namespace vedette::scenario {

/// One row of a CSV file or a worksheet.
struct SheetRow {
  /// The row starts on this line of the file.
  int line = 0;
  /// The cells are trimmed, and any empty ones at the end are dropped.
  Strings cells;
  /// The cells in these columns ran over several lines, and look as if a stray quote has joined two
  /// rows.
  std::vector<std::size_t> suspect_columns{};
};

/// All the rows of a CSV file or a worksheet.
struct SheetRows {
  using Indents = std::map<std::pair<int, std::size_t>, int>;

  /// Empty rows are left out.
  std::vector<SheetRow> rows;
  /// This is the line of a quote that is never closed. The rows stop there.
  std::optional<int> unclosed{};
  /// The few cells that are indented are listed here, by line and column.
  Indents indents{};
};

inline constexpr int kMaxIndent = 200;

/// Puts a cell's text on one line, and trims it.
std::string normalise_cell(std::string_view text);
/// Counts the spaces that a text starts with.
int indent_of(std::string_view text);

}  // namespace vedette::scenario
