#include "server/scenario/army_lists/table.h"

#include <algorithm>
#include <set>
#include <span>
#include <tuple>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/terms/repeated.h"
#include "server/scenario/army_lists/strengths.h"
#include "server/scenario/army_lists/typed_list.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

/// Nobody puts this many rows above a table, and each is costly to try.
constexpr std::size_t kMaxRowsTried = 200;

bool is_filled(const std::string& cell) {
  return !cell.empty();
}

/// "5-4-3" and "6 guns" count, but "1st Foot" does not.
bool starts_with_figure(const std::string& cell) {
  const std::size_t end = cell.find_first_not_of("0123456789");
  return parse_figure(cell) || (end > 0 && end < cell.size() &&
                                (cell[end] == '-' || cell[end] == '/' || cell[end] == ' '));
}

bool has_figure(const SheetRow& row) {
  return any_of(row.cells, starts_with_figure);
}

bool has_one_cell(const SheetRow& row) {
  return std::ranges::count_if(row.cells, is_filled) == 1;
}

/// Markdown and typed tables draw a line under their headings.
bool is_rule(const SheetRow& row) {
  return join(row.cells, "").find_first_not_of("-=:+_ ") == std::string::npos &&
         any_of(row.cells, [](const std::string& cell) { return cell.size() > 2; });
}

std::ptrdiff_t count_known(const SheetTable& table) {
  return std::ranges::count_if(table.places, [](const auto& place) { return place.has_value(); });
}

/// A row with the manual's own headings is the table's, whatever stands above it.
bool is_exact(const SheetTable& table) {
  return table.is_usable() &&
         std::ranges::all_of(std::array{kFormation, kUnit, kSp}, [&](Column column) {
           return fold_case(table.heading_of(column)) == kColumnKeys.at(column);
         });
}

/// Failing any heading that is known, the widest row.
auto promise_of(const SheetTable& table) {
  const std::ptrdiff_t known = count_known(table);
  return std::tuple{table.is_usable(), known > 1 ? known : 0, table.headings.cells.size()};
}

SheetTable likeliest_table(const SheetRows& sheet, const SheetOptions& options) {
  SheetTable best;
  const std::vector<SheetRow>& rows = sheet.rows;
  std::optional<std::size_t> found;
  for (std::size_t row = 0; row < std::min(rows.size(), kMaxRowsTried) && !is_exact(best); ++row) {
    if (SheetTable table = table_headed_by(rows[row], options);
        is_exact(table) || (!best.is_usable() && promise_of(table) > promise_of(best))) {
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

/// A heading such as Strength may span several columns, with Infantry and Cavalry below it.
void join_heading_rows(SheetTable& table) {
  std::vector<SheetRow>& rows = table.body.rows;
  if (rows.empty() || has_figure(rows.front()) || is_rule(rows.front())) {
    return;
  }
  const Strings& lower = rows.front().cells;
  std::set<std::string> over_figures;
  for (std::size_t place = 0; place < lower.size(); ++place) {
    const auto is_figure = [place](const SheetRow& row) {
      return parse_figure(cell_of(row, place)).has_value();
    };
    if (!picked_figure(lower[place], {}).empty() &&
        lower[place] != cell_of(table.headings, place) && any_of(rows, is_figure)) {
      over_figures.insert(lower[place]);
    }
  }
  Strings& upper = table.headings.cells;
  const bool is_spanned = upper.size() < lower.size() || contains(upper, "");
  if (over_figures.size() < 2 || !is_spanned) {
    return;
  }
  upper.resize(std::max(upper.size(), lower.size()));
  for (std::size_t place = 0; place < lower.size(); ++place) {
    upper[place] = lower[place].empty() ? upper[place] : lower[place];
  }
  rows.erase(rows.begin());
}

/// Each section may be a table of its own, with the section's name as its first heading.
void take_sections_from_headings(SheetTable& table) {
  const Strings headings = table.headings.cells;
  const auto repeats_the_rest = [&headings](const SheetRow& row) {
    return row.cells[0] != headings[0] && is_filled(row.cells[0]) &&
           std::ranges::equal(std::span{row.cells}.subspan(1), std::span{headings}.subspan(1));
  };
  std::vector<SheetRow>& rows = table.body.rows;
  if (headings.size() < 2 || headings[0].empty() || table.reads(0) ||
      !any_of(rows, repeats_the_rest)) {
    return;
  }
  for (SheetRow& row : rows) {
    row.cells.resize(repeats_the_rest(row) ? 1 : row.cells.size());
  }
  rows.insert(rows.begin(), {table.headings.line, {headings[0]}});
  table.headings.cells[0] = "Unit";
}

/// The first section's name may stand above the headings, where a title would.
void take_section_from_titles(SheetTable& table) {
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

/// False if the row is not to be read.
bool check_row(const SheetRow& row, const SheetTable& table, const SheetOptions& options,
               ListDiagnostics& diagnostics) {
  if (is_rule(row) || std::ranges::equal(row.cells, table.headings.cells, is_same_heading)) {
    return false;
  }
  if (any_of(row.suspects, [&](std::size_t place) { return table.reads(place); })) {
    diagnostics.complain(
        row.line,
        "A quote (\") opens here and takes in the next row too. Delete it, or close "
        "it on this line.");
  } else if (!parse_figure(cell_of(row, table.places[kSp])) &&
             table_headed_by(row, options).is_usable()) {
    diagnostics.complain(row.line, "These headings differ from the first ones. Keep to one table.");
  } else if (row.cells.size() > table.headings.cells.size()) {
    diagnostics.complain(
        row.line, fmt::format("{} is past the last heading. Give its column a heading, or if a "
                              "name has a separator in it, put the name in quotes.",
                              quote(row.cells.back())));
  } else {
    return true;
  }
  return false;
}

/// A cell may be copied to every row below it, so a long one is cut. It stays too long for a name.
void shorten(std::string& cell) {
  constexpr std::size_t kMaxCharacters = std::size_t{2} * limits::kNameCharacters;
  if (cell.size() > kMaxCharacters) {
    cell = encode(decode(cell).substr(0, kMaxCharacters));
  }
}

void fill_in_dittos(SheetTable& table, ListDiagnostics& diagnostics) {
  Strings above(table.headings.cells.size());
  for (SheetRow& row : table.body.rows) {
    for (std::size_t place = 0; place < row.cells.size(); ++place) {
      std::string& cell = row.cells[place];
      shorten(cell);
      if (!is_ditto(cell)) {
        above[place] = cell.empty() ? above[place] : cell;
        continue;
      }
      cell = above[place];
      if (cell.empty() && table.reads(place) && place != table.places[kCommander]) {
        diagnostics.complain(row.line, "A ditto mark has nothing above it. Write the cell out.");
      }
    }
  }
}

void name_bare_columns(SheetTable& table) {
  Strings& headings = table.headings.cells;
  for (std::size_t place = 0; place < headings.size(); ++place) {
    const auto is_used = [place](const SheetRow& row) { return is_filled(cell_of(row, place)); };
    if (headings[place].empty() && any_of(table.body.rows, is_used)) {
      headings[place] = stand_in_heading(place);
    }
  }
}

/// Another table above the headings would otherwise be passed over as titles are.
void review_titles(const SheetTable& table, ListDiagnostics& diagnostics) {
  constexpr std::size_t kFewestInTable = 3;
  const std::size_t above = count_listed(table.titles);
  if (above < kFewestInTable) {
    return;
  }
  const std::string text = fmt::format("{} rows with figures stand above these headings", above);
  if (above > count_listed(table.body.rows)) {
    diagnostics.complain(table.headings.line,
                         text + ". Put all the units under one row of headings.");
  } else {
    diagnostics.warn(table.headings.line, text + ", and are not read.");
  }
}

}  // namespace

SheetTable find_table(std::string_view text, const SheetOptions& options) {
  SheetTable best;
  for (const char separator : {',', ';', '\t', '|'}) {
    if (best.is_usable() || (separator != ',' && text.find(separator) == std::string_view::npos)) {
      continue;
    }
    if (SheetTable table = likeliest_table(read_rows(text, separator), options);
        std::pair{has_headings(table), promise_of(table)} >
        std::pair{has_headings(best), promise_of(best)}) {
      best = std::move(table);
    }
  }
  return has_headings(best) ? best : read_typed_list(text, options).value_or(best);
}

SheetTable find_table(const SheetRows& sheet, const SheetOptions& options) {
  const SheetTable best = likeliest_table(sheet, options);
  return has_headings(best) ? best : read_typed_list(sheet, options).value_or(best);
}

bool has_headings(const SheetTable& table) {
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

std::size_t count_listed(const std::vector<SheetRow>& rows) {
  return static_cast<std::size_t>(std::ranges::count_if(
      rows, [](const SheetRow& row) { return !has_one_cell(row) && has_figure(row); }));
}

bool tidy_table(SheetTable& table, const SheetOptions& options, ListDiagnostics& diagnostics) {
  std::vector<SheetRow>& rows = table.body.rows;
  if (rows.size() > kMaxListRows || table.headings.cells.size() > kMaxListColumns ||
      (!rows.empty() && rows.front().cells.size() > kMaxListColumns)) {
    diagnostics.complain(table.headings.line,
                         fmt::format("An army list has at most {} rows and {} columns.",
                                     kMaxListRows, kMaxListColumns));
    return false;
  }
  review_titles(table, diagnostics);
  join_heading_rows(table);
  take_sections_from_headings(table);
  take_section_from_titles(table);
  match_headings(table, options);
  std::erase_if(rows,
                [&](const SheetRow& row) { return !check_row(row, table, options, diagnostics); });
  if (table.body.unclosed) {
    diagnostics.complain(*table.body.unclosed, "A quote (\") opens here and is never closed.");
  }
  name_bare_columns(table);
  match_headings(table, options);
  fill_in_dittos(table, diagnostics);
  return true;
}

std::string stand_in_heading(std::size_t place) {
  constexpr std::size_t kLetters = 26;
  std::string letters;
  for (std::size_t rest = place + 1; rest > 0; rest = (rest - 1) / kLetters) {
    letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % kLetters));
  }
  return "Column " + letters;
}

}  // namespace vedette::scenario
