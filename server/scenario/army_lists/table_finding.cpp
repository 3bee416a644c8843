#include "server/scenario/army_lists/table_finding.h"

#include <algorithm>
#include <tuple>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/strengths.h"
#include "server/scenario/army_lists/typed_list.h"
#include "server/scenario/army_lists/vocabulary.h"
#include "server/scenario/spreadsheets/csv_reader.h"

namespace vedette::scenario {
namespace {

/// Nobody puts this many rows above a table, and each is costly to try.
constexpr std::size_t kMaxRowsTried = 200;

/// "5-4-3" and "6 guns" count, but "1st Foot" does not.
bool starts_with_figure(const std::string& cell) {
  const std::size_t end = cell.find_first_not_of("0123456789");
  return parse_figure(cell) || (end > 0 && end < cell.size() &&
                                (cell[end] == '-' || cell[end] == '/' || cell[end] == ' '));
}

std::ptrdiff_t count_known(const ArmyListTable& table) {
  return std::ranges::count_if(table.columns,
                               [](const auto& column) { return column.has_value(); });
}

/// A row with the manual's own headings is the table's, whatever stands above it.
bool is_exact(const ArmyListTable& table) {
  return table.is_usable() &&
         std::ranges::all_of(std::array{kFormation, kUnit, kSp}, [&](ColumnRole role) {
           return fold_case(table.heading_of(role)) == kRoleKeys.at(role);
         });
}

/// Scores a row as the table's headings. If no row has known headings, the widest scores best.
auto score_of(const ArmyListTable& table) {
  const std::ptrdiff_t known = count_known(table);
  return std::tuple{table.is_usable(), known > 1 ? known : 0, table.headings.cells.size()};
}

ArmyListTable likeliest_table(const SheetRows& sheet, const ArmyListOptions& options) {
  ArmyListTable best;
  const std::vector<SheetRow>& rows = sheet.rows;
  std::optional<std::size_t> found;
  for (std::size_t row = 0; row < std::min(rows.size(), kMaxRowsTried) && !is_exact(best); ++row) {
    if (ArmyListTable table = table_headed_by(rows[row], options);
        is_exact(table) || (!best.is_usable() && score_of(table) > score_of(best))) {
      best = std::move(table);
      found = row;
    }
  }
  if (found) {
    const auto headings = rows.begin() + static_cast<std::ptrdiff_t>(*found);
    best.titles = {rows.begin(), headings};
    best.body = {{headings + 1, rows.end()}, sheet.unclosed, sheet.indents};
  }
  return best;
}

}  // namespace

ArmyListTable find_table(std::string_view text, const ArmyListOptions& options) {
  ArmyListTable best;
  for (const char separator : {',', ';', '\t', '|'}) {
    if (best.is_usable() || (separator != ',' && text.find(separator) == std::string_view::npos)) {
      continue;
    }
    if (ArmyListTable table = likeliest_table(read_csv_rows(text, separator), options);
        std::pair{has_headings(table), score_of(table)} >
        std::pair{has_headings(best), score_of(best)}) {
      best = std::move(table);
    }
  }
  return has_headings(best) ? best : read_typed_list(text, options).value_or(best);
}

ArmyListTable find_table(const SheetRows& sheet, const ArmyListOptions& options) {
  const ArmyListTable best = likeliest_table(sheet, options);
  return has_headings(best) ? best : read_typed_list(sheet, options).value_or(best);
}

bool has_headings(const ArmyListTable& table) {
  const Strings& cells = table.headings.cells;
  // "Hussars (3 SP), Lancers (2 SP)" has words of headings, but is a line of a typed list.
  const auto has_number = [](const std::string& cell) {
    return cell.empty() || cell.find_first_of("0123456789") != std::string::npos;
  };
  if (std::ranges::all_of(cells, has_number)) {
    return false;
  }
  return count_known(table) > 1 ||
         (std::ranges::count_if(cells, is_filled) > 1 && !has_figure(table.headings) &&
          5 * count_listed(table.body.rows) > table.body.rows.size());
}

bool is_filled(const std::string& cell) {
  return !cell.empty();
}

bool has_figure(const SheetRow& row) {
  return any_of(row.cells, starts_with_figure);
}

bool has_one_cell(const SheetRow& row) {
  return std::ranges::count_if(row.cells, is_filled) == 1;
}

std::size_t count_listed(const std::vector<SheetRow>& rows) {
  return static_cast<std::size_t>(std::ranges::count_if(
      rows, [](const SheetRow& row) { return !has_one_cell(row) && has_figure(row); }));
}

}  // namespace vedette::scenario
