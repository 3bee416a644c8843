#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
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
  Strings cells;
  /// The places of cells that ran over several lines and look as if they have swallowed a row.
  std::vector<std::size_t> suspects{};
};

struct SheetRows {
  using Indents = std::map<std::pair<int, std::size_t>, int>;

  /// Without those that are empty.
  std::vector<SheetRow> rows;
  /// The line of a quote that is never closed. The rows stop there.
  std::optional<int> unclosed{};
  /// The few cells that are indented are listed here, by line and column.
  Indents indents{};
};

inline constexpr int kMaxIndent = 200;

SheetRows read_rows(std::string_view text, char separator);
/// Puts a cell's text on one line, and trims it.
std::string tidy_cell(std::string_view text);
/// Counts the spaces that a text starts with.
int indent_of(std::string_view text);

}  // namespace vedette::scenario
