#include "server/scenario/army_lists/table_cleaning.h"

#include <algorithm>
#include <set>
#include <span>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/strengths.h"
#include "server/scenario/army_lists/table_finding.h"
#include "server/scenario/army_lists/vocabulary.h"
#include "server/scenario/spreadsheets/csv_reader.h"

namespace vedette::scenario {
namespace {

constexpr std::size_t kMaxListRows = 50'000;
constexpr std::size_t kMaxListColumns = 200;

/// Markdown and typed tables draw a line under their headings.
bool is_ruled_line(const SheetRow& row) {
  return join(row.cells, "").find_first_not_of("-=:+_ ") == std::string::npos &&
         any_of(row.cells, [](const std::string& cell) { return cell.size() > 2; });
}

/// Merges two rows of headings into one. A heading such as Strength may span several columns, with
/// Infantry and Cavalry below it.
void join_heading_rows(ArmyListTable& table) {
  std::vector<SheetRow>& rows = table.body.rows;
  if (rows.empty() || has_figure(rows.front()) || is_ruled_line(rows.front())) {
    return;
  }
  const Strings& lower = rows.front().cells;
  std::set<std::string> over_figures;
  for (std::size_t column = 0; column < lower.size(); ++column) {
    const auto is_figure = [column](const SheetRow& row) {
      return parse_figure(cell_of(row, column)).has_value();
    };
    if (!picked_figure(lower[column], {}).empty() &&
        lower[column] != cell_of(table.headings, column) && any_of(rows, is_figure)) {
      over_figures.insert(lower[column]);
    }
  }
  Strings& upper = table.headings.cells;
  const bool is_spanned = upper.size() < lower.size() || contains(upper, "");
  if (over_figures.size() < 2 || !is_spanned) {
    return;
  }
  upper.resize(std::max(upper.size(), lower.size()));
  for (std::size_t column = 0; column < lower.size(); ++column) {
    upper[column] = lower[column].empty() ? upper[column] : lower[column];
  }
  rows.erase(rows.begin());
}

/// Turns repeated headings into section rows. Each section may be a table of its own, with the
/// section's name as its first heading.
void extract_sections_from_headings(ArmyListTable& table) {
  const Strings headings = table.headings.cells;
  const auto repeats_the_rest = [&headings](const SheetRow& row) {
    return row.cells[0] != headings[0] && is_filled(row.cells[0]) &&
           std::ranges::equal(std::span{row.cells}.subspan(1), std::span{headings}.subspan(1));
  };
  std::vector<SheetRow>& rows = table.body.rows;
  if (headings.size() < 2 || headings[0].empty() || table.has_role(0) ||
      !any_of(rows, repeats_the_rest)) {
    return;
  }
  for (SheetRow& row : rows) {
    row.cells.resize(repeats_the_rest(row) ? 1 : row.cells.size());
  }
  rows.insert(rows.begin(), {table.headings.line, {headings[0]}});
  table.headings.cells[0] = "Unit";
}

/// Moves the first section's name into the body, if it stands above the headings as a title would.
void extract_section_from_titles(ArmyListTable& table) {
  std::vector<SheetRow>& rows = table.body.rows;
  const auto other = std::ranges::find_if(rows, has_one_cell);
  if (table.titles.empty() || !has_one_cell(table.titles.back()) || other == rows.begin() ||
      rows.end() - other < 2) {
    return;
  }
  const SheetRow& title = table.titles.back();
  const std::optional<int> rank = rank_in_name(title.cells.back());
  if (std::next(other)->cells == table.headings.cells ||
      (rank && rank == rank_in_name(other->cells.back()))) {
    SheetRow section{title.line, other->cells};
    section.cells.back() = title.cells.back();
    rows.insert(rows.begin(), std::move(section));
  }
}

bool is_ditto(const std::string& cell) {
  constexpr auto kMarks = std::to_array<std::string_view>(
      {kDittoMark, "\"", "\"\"", "''", "\u201D", "\u201C", "\u201E", "-\"-", "- \" -", ",,",
       "ditto", "do.", "-do-", "idem", "id.", "same"});
  // Every cell of a table comes here, and folding its case is slow.
  return !cell.empty() && !parse_integer(cell) && contains(kMarks, fold_case(cell));
}

/// Returns false if the row is not to be read.
bool check_row(const SheetRow& row, const ArmyListTable& table, const ArmyListOptions& options,
               ArmyListDiagnostics& diagnostics) {
  if (is_ruled_line(row) || std::ranges::equal(row.cells, table.headings.cells, is_same_heading)) {
    return false;
  }
  if (any_of(row.suspect_columns, [&](std::size_t column) { return table.has_role(column); })) {
    diagnostics.add_problem(
        row.line,
        "A quote (\") opens here and takes in the next row too. Delete it, or close "
        "it on this line.");
  } else if (!parse_figure(cell_of(row, table.columns[kSp])) &&
             table_headed_by(row, options).is_usable()) {
    diagnostics.add_problem(row.line,
                            "These headings differ from the first ones. Keep to one table.");
  } else if (row.cells.size() > table.headings.cells.size()) {
    diagnostics.add_problem(
        row.line, fmt::format("{} is past the last heading. Give its column a heading, or if a "
                              "name has a separator in it, put the name in quotes.",
                              quote(row.cells.back())));
  } else {
    return true;
  }
  return false;
}

/// Cuts a long cell, since it may be copied to every row below it. It stays too long for a name.
void shorten(std::string& cell) {
  constexpr std::size_t kMaxCharacters = std::size_t{2} * limits::kNameCharacters;
  if (cell.size() > kMaxCharacters) {
    cell = encode(decode(cell).substr(0, kMaxCharacters));
  }
}

void fill_in_dittos(ArmyListTable& table, ArmyListDiagnostics& diagnostics) {
  Strings above(table.headings.cells.size());
  for (SheetRow& row : table.body.rows) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      std::string& cell = row.cells[column];
      shorten(cell);
      if (!is_ditto(cell)) {
        above[column] = cell.empty() ? above[column] : cell;
        continue;
      }
      cell = above[column];
      if (cell.empty() && table.has_role(column) && column != table.columns[kCommander]) {
        diagnostics.add_problem(row.line, "A ditto mark has nothing above it. Write the cell out.");
      }
    }
  }
}

void name_bare_columns(ArmyListTable& table) {
  Strings& headings = table.headings.cells;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    const auto is_used = [column](const SheetRow& row) { return is_filled(cell_of(row, column)); };
    if (headings[column].empty() && any_of(table.body.rows, is_used)) {
      headings[column] = default_heading(column);
    }
  }
}

/// Reports another table above the headings, which would otherwise be skipped as titles are.
void check_titles(const ArmyListTable& table, ArmyListDiagnostics& diagnostics) {
  constexpr std::size_t kMinRowsInTable = 3;
  const std::size_t above = count_listed(table.titles);
  if (above < kMinRowsInTable) {
    return;
  }
  const std::string text = fmt::format("{} rows with figures stand above these headings", above);
  if (above > count_listed(table.body.rows)) {
    diagnostics.add_problem(table.headings.line,
                            text + ". Put all the units under one row of headings.");
  } else {
    diagnostics.add_warning(table.headings.line, text + ", and are not read.");
  }
}

}  // namespace

bool clean_table(ArmyListTable& table, const ArmyListOptions& options,
                 ArmyListDiagnostics& diagnostics) {
  std::vector<SheetRow>& rows = table.body.rows;
  if (rows.size() > kMaxListRows || table.headings.cells.size() > kMaxListColumns ||
      (!rows.empty() && rows.front().cells.size() > kMaxListColumns)) {
    diagnostics.add_problem(table.headings.line,
                            fmt::format("An army list has at most {} rows and {} columns.",
                                        kMaxListRows, kMaxListColumns));
    return false;
  }
  check_titles(table, diagnostics);
  join_heading_rows(table);
  extract_sections_from_headings(table);
  extract_section_from_titles(table);
  match_headings(table, options);
  std::erase_if(rows,
                [&](const SheetRow& row) { return !check_row(row, table, options, diagnostics); });
  if (table.body.unclosed) {
    diagnostics.add_problem(*table.body.unclosed, "A quote (\") opens here and is never closed.");
  }
  name_bare_columns(table);
  match_headings(table, options);
  fill_in_dittos(table, diagnostics);
  return true;
}

}  // namespace vedette::scenario
