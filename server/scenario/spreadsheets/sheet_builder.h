#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "server/scenario/spreadsheets/sheet_rows.h"

namespace vedette::scenario {

/// Collects a workbook's cells, one sheet after another. A few bytes of a file can stand for
/// millions of cells, so it throws a Failure once the whole workbook has too many.
class SheetBuilder {
 public:
  static constexpr int kMaxCells = 250'000;
  static constexpr int kMaxSheets = 200;

  /// Rows are counted from 1, as a spreadsheet shows them, and columns from 0.
  struct Position {
    std::int64_t row = 1;
    std::int64_t column = 0;
  };

  explicit SheetBuilder(std::string file) : file_(std::move(file)) {}

  /// Stores a cell. Each step of `indent` counts as two spaces, besides any that start the text.
  void put(Position position, std::string_view text, int indent);
  /// Repeats a merged cell's words down to `last_row`. A figure is not repeated, since it would be
  /// counted twice.
  void merge_down(Position first, std::int64_t last_row);
  /// Returns the sheet, and starts the next.
  SheetRows take_sheet();

  [[noreturn]] static void fail_as_too_large(const std::string& file);

 private:
  void count_toward_limits(std::int64_t cells, std::size_t bytes);
  std::string& cell_at(Strings& row, std::int64_t column);

  std::string file_;
  std::map<int, Strings> rows_;
  SheetRows::Indents indents_;
  std::int64_t cells_ = 0;
  std::size_t bytes_ = 0;
  int sheets_ = 0;
};

}  // namespace vedette::scenario
