#include "server/scenario/spreadsheet.h"

#include <algorithm>
#include <memory>
#include <string>

#include <csv.h>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"

namespace vedette::scenario {
namespace {
struct Gathering {
  std::vector<SheetRow> rows{SheetRow{1, {}}};
  int line = 1;
};

void take_cell(void* bytes, std::size_t size, void* gathering) {
  static_cast<Gathering*>(gathering)->rows.back().cells.emplace_back(
      size == 0 ? "" : std::string_view{static_cast<const char*>(bytes), size});
}

void end_row(int /*ending*/, void* data) {
  Gathering& gathering = *static_cast<Gathering*>(data);
  Lines& cells = gathering.rows.back().cells;
  for (std::string& cell : cells) {
    // A cell may be wrapped over several lines.
    std::ranges::replace(cell, '\n', ' ');
    cell = tidy(cell);
  }
  while (!cells.empty() && cells.back().empty()) {
    cells.pop_back();
  }
  if (!cells.empty()) {
    gathering.rows.emplace_back();
  }
  gathering.rows.back().line = gathering.line + 1;
}
}  // namespace

std::vector<SheetRow> read_rows(std::string_view text, char separator, std::string_view file) {
  csv_parser parser{};
  ensure(::csv_init(&parser, CSV_REPALL_NL) == 0, "the CSV parser starts");
  const std::unique_ptr<csv_parser, decltype(&::csv_free)> owner{&parser, &::csv_free};
  ::csv_set_delim(&parser, static_cast<unsigned char>(separator));
  ::csv_set_space_func(&parser, [](unsigned char character) { return character == ' ' ? 1 : 0; });
  ::csv_set_blk_size(&parser, limits::kFileBytes);

  Gathering gathering;
  for (const std::string& line : split(text, '\n')) {
    const std::string whole = line + '\n';
    ensure(::csv_parse(&parser, whole.data(), whole.size(), take_cell, end_row, &gathering) ==
               whole.size(),
           "a line of CSV can be parsed");
    ++gathering.line;
  }
  // Every line has been ended, so a row is unfinished only inside quotes.
  if (gathering.rows.back().line != gathering.line) {
    throw Failure("{}:{}: A quote (\") opens here and is never closed.", file,
                  gathering.rows.back().line);
  }
  gathering.rows.pop_back();
  return gathering.rows;
}

}  // namespace vedette::scenario
