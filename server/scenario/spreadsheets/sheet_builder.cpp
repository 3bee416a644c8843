#include "server/scenario/spreadsheets/sheet_builder.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "server/scenario/spreadsheets/zip_archive.h"

namespace vedette::scenario {

void SheetBuilder::put(Position position, std::string_view text, int indent) {
  if (text.empty()) {
    return;
  }
  count_toward_limits(1, text.size());
  std::string cell = normalise_cell(text);
  if (cell.empty()) {
    return;
  }
  if (position.row < 1 || position.row > std::numeric_limits<int>::max() || position.column < 0) {
    fail_as_too_large(file_);
  }
  const auto line = static_cast<int>(position.row);
  cell_at(rows_[line], position.column) = std::move(cell);
  if (const int depth = 2 * std::clamp(indent, 0, kMaxIndent / 2) + indent_of(text); depth > 0) {
    indents_[{line, static_cast<std::size_t>(position.column)}] = depth;
  }
}

void SheetBuilder::merge_down(Position first, std::int64_t last_row) {
  auto row = rows_.find(static_cast<int>(first.row));
  if (row == rows_.end() || first.column < 0 || first.column >= std::ssize(row->second)) {
    return;
  }
  const std::string text = cell_at(row->second, first.column);
  if (text.find_first_not_of("0123456789., ") == std::string::npos) {
    return;
  }
  for (++row; row != rows_.end() && row->first <= last_row; ++row) {
    count_toward_limits(1, text.size());
    cell_at(row->second, first.column) = text;
  }
}

SheetRows SheetBuilder::take_sheet() {
  if (++sheets_ > kMaxSheets) {
    fail_as_too_large(file_);
  }
  SheetRows sheet{.rows = {}, .indents = std::exchange(indents_, {})};
  for (auto& [line, cells] : std::exchange(rows_, {})) {
    sheet.rows.push_back({line, std::move(cells)});
  }
  return sheet;
}

void SheetBuilder::fail_as_too_large(const std::string& file) {
  throw Failure(
      "{} has more than the limit of {} cells, {} sheets or {} MiB of text. Copy the army into a "
      "workbook of its own.",
      file, kMaxCells, kMaxSheets, kMaxUnpackedBytes / limits::kMebibyte);
}

void SheetBuilder::count_toward_limits(std::int64_t cells, std::size_t bytes) {
  cells_ += cells;
  bytes_ += bytes;
  if (cells_ > kMaxCells || bytes_ > kMaxUnpackedBytes) {
    fail_as_too_large(file_);
  }
}

std::string& SheetBuilder::cell_at(Strings& row, std::int64_t column) {
  if (column >= std::ssize(row)) {
    count_toward_limits(column - std::ssize(row), 0);
    row.resize(static_cast<std::size_t>(column) + 1);
  }
  return row[static_cast<std::size_t>(column)];
}

}  // namespace vedette::scenario
