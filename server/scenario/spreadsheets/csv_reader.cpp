#include "server/scenario/spreadsheets/csv_reader.h"

#include <algorithm>
#include <span>

#include <csv.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/protocol/repeated.h"

namespace vedette::scenario {
namespace {

/// Parses one row of a CSV file with libcsv.
class CsvRowParser {
 public:
  CsvRowParser(char separator, bool is_strict) {
    ensure(::csv_init(&parser_, CSV_REPALL_NL | (is_strict ? CSV_STRICT : 0)) == 0,
           "the CSV parser starts");
    ::csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    ::csv_set_space_func(&parser_,
                         [](unsigned char character) { return character == ' ' ? 1 : 0; });
  }
  ~CsvRowParser() { ::csv_free(&parser_); }
  CsvRowParser(const CsvRowParser&) = delete;
  CsvRowParser& operator=(const CsvRowParser&) = delete;

  /// Parses the row's next line. Returns false if it has a quote where none may stand.
  bool parse_line(const std::string& line) {
    const std::string whole = line + '\n';
    // Its buffer grows by this much at a time.
    ::csv_set_blk_size(&parser_, parsed_bytes_ += whole.size());
    return ::csv_parse(&parser_, whole.data(), whole.size(), on_cell, on_row_end, this) ==
           whole.size();
  }

  bool is_done() const { return is_done_; }
  const Strings& cells() const { return cells_; }

 private:
  static void on_cell(void* bytes, std::size_t size, void* self) {
    static_cast<CsvRowParser*>(self)->cells_.emplace_back(
        size == 0 ? "" : std::string_view{static_cast<const char*>(bytes), size});
  }
  static void on_row_end(int /*ending*/, void* self) {
    static_cast<CsvRowParser*>(self)->is_done_ = true;
  }

  csv_parser parser_{};
  Strings cells_;
  std::size_t parsed_bytes_ = 0;
  bool is_done_ = false;
};

/// Replaces each quote that is a cell by itself with a ditto mark, since it means "as above" and
/// opens nothing.
std::string with_ditto_marks(const std::string& line, char separator) {
  Strings cells = split(line, separator);
  bool is_in_quotes = false;
  for (std::string& cell : cells) {
    if (!is_in_quotes && trim(cell) == "\"") {
      cell = kDittoMark;
    }
    is_in_quotes = is_in_quotes != (std::ranges::count(cell, '"') % 2 == 1);
  }
  return join(cells, {&separator, 1}) + (line.ends_with(separator) ? std::string{separator} : "");
}

/// The raw cells of one CSV row, the number of lines that it took, and whether it was quoted
/// properly.
struct CsvRecord {
  Strings cells;
  std::size_t lines = 1;
  bool is_proper = false;
};

/// Parses the row that starts with `first`, or returns nothing if it never ends. Only a row that is
/// quoted properly may run over several lines.
std::optional<CsvRecord> record_from(const std::string& first, std::span<const std::string> lines,
                                     char separator) {
  CsvRowParser strict{separator, true};
  std::size_t count = 0;
  while (count < lines.size() && strict.parse_line(count == 0 ? first : lines[count])) {
    ++count;
    if (strict.is_done()) {
      return CsvRecord{strict.cells(), count, true};
    }
  }
  if (count == lines.size()) {
    return std::nullopt;
  }
  // Its quotes are part of a name, as in 6" guns or "Black" Watch.
  CsvRowParser lenient{separator, false};
  lenient.parse_line(first);
  return CsvRecord{lenient.is_done() ? lenient.cells() : split(first, separator)};
}

/// Lists the cells that seem to hold a whole row. Two stray quotes in one column have a whole row's
/// separators between them. In different columns, they leave the record with a wrong number of
/// cells.
std::vector<std::size_t> suspect_columns_in(const CsvRecord& record, char separator,
                                            std::size_t width) {
  const auto min = static_cast<std::ptrdiff_t>(
      record.cells.size() == width ? std::max<std::size_t>(width, 3) - 1 : 2);
  std::vector<std::size_t> suspect_columns;
  for (std::size_t column = 0; column < record.cells.size(); ++column) {
    const std::string& cell = record.cells[column];
    if (cell.find('\n') != std::string::npos && std::ranges::count(cell, separator) >= min) {
      suspect_columns.push_back(column);
    }
  }
  return suspect_columns;
}

/// Parses the first row of `lines`. A lone quote opens a cell if that makes a row of the table's
/// width. If not, it is a ditto mark.
std::optional<CsvRecord> first_record(std::span<const std::string> lines, char separator,
                                      std::size_t width) {
  const std::string marked = with_ditto_marks(lines.front(), separator);
  if (marked != lines.front()) {
    if (std::optional<CsvRecord> plain = record_from(lines.front(), lines, separator);
        plain && plain->is_proper && plain->cells.size() == width &&
        suspect_columns_in(*plain, separator, width).empty()) {
      return plain;
    }
  }
  return record_from(marked, lines, separator);
}

SheetRow normalised_row(int line, const CsvRecord& record, char separator, std::size_t width) {
  SheetRow row{line, texts_of(record.cells, normalise_cell),
               suspect_columns_in(record, separator, width)};
  while (!row.cells.empty() && row.cells.back().empty()) {
    row.cells.pop_back();
  }
  return row;
}

/// The parser trims a cell that has no quotes, so its indent is looked for in the line as typed.
void record_indents(int line, const CsvRecord& record, const Strings& typed,
                    SheetRows::Indents& indents) {
  for (std::size_t column = 0; column < record.cells.size(); ++column) {
    const std::string& cell = record.cells[column];
    const bool is_bare = column < typed.size() && trim(typed[column]) == cell;
    if (const int indent = indent_of(is_bare ? typed[column] : cell); indent > 0 && !cell.empty()) {
      indents[{line, column}] = indent;
    }
  }
}

}  // namespace

SheetRows read_csv_rows(std::string_view text, char separator) {
  const Strings lines = split(text, '\n');
  SheetRows sheet;
  std::size_t width = 0;
  for (std::size_t next = 0; next < lines.size();) {
    const int line = static_cast<int>(next) + 1;
    const std::optional<CsvRecord> record =
        first_record(std::span{lines}.subspan(next), separator, width);
    if (!record) {
      sheet.unclosed = line;
      break;
    }
    if (SheetRow row = normalised_row(line, *record, separator, width); !row.cells.empty()) {
      sheet.rows.push_back(std::move(row));
      record_indents(line, *record, split(lines[next], separator), sheet.indents);
    }
    width = std::max(width, record->cells.size());
    next += record->lines;
  }
  return sheet;
}

}  // namespace vedette::scenario
