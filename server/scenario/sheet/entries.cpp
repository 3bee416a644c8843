#include "server/scenario/sheet/entries.h"

#include <algorithm>
#include <set>

#include "common/base/unicode.h"
#include "common/terms/repeated.h"
#include "server/scenario/sheet/strengths.h"

namespace vedette::scenario {
namespace {

bool is_ditto(const std::string& cell) {
  constexpr auto kMarks = std::to_array<std::string_view>(
      {kDittoMark, "\"", "\"\"", "''", "\u201D", "\u201C", "\u201E", "-\"-", "- \" -", ",,",
       "ditto", "do.", "-do-", "idem", "id.", "same"});
  return contains(kMarks, fold_case(cell));
}

bool is_dash(std::string_view cell) {
  return cell == "-" || cell == "\u2013" || cell == "\u2014";
}

bool has_strength(const SheetRow& row, const SheetTable& table) {
  const std::size_t place = table.places[kSp].value();
  return place < row.cells.size() && parse_strength(row.cells[place], true);
}

std::string missing_headings_problem(const SheetTable& table) {
  Lines missing;
  for (const auto& [column, heading] :
       {std::pair{kFormation, "Formation"}, {kUnit, "Unit"}, {kSp, "SP"}}) {
    if (!table.places.at(column)) {
      missing.emplace_back(heading);
    }
  }
  const Lines& cells = table.headings.cells;
  if (cells.empty()) {
    return "A roster needs a row with the headings Formation, Unit and SP.";
  }
  // For the example, the columns that are left are taken in their order.
  Lines pairs;
  std::size_t next = 0;
  for (const Column column : {kFormation, kUnit, kSp}) {
    while (!table.places.at(column) && next < cells.size() &&
           (contains(table.places, next) || cells[next].empty())) {
      ++next;
    }
    if (!table.places.at(column)) {
      pairs.push_back(fmt::format("{} = {}", kColumnKeys.at(column),
                                  quote(next < cells.size() ? cells[next++] : "...")));
    }
  }
  return fmt::format(
      "A roster needs a row with the headings Formation, Unit and SP. This one has {}, and no {}. "
      "Change the headings, or match them beside \"roster\", as in columns = {{ {} }}.{}",
      list_of(texts_of(cells, quote)), list_of(missing, "or"), join(pairs, ", "),
      table.places[kSp] ? "" : " If strengths are in men, add a line such as men_per_sp = 500.");
}

/// NO_SIDE if it names neither.
Side side_named(const std::string& cell, const SheetOptions& options) {
  for (const Side side : kSides) {
    if (fold_case(cell) == keyword(side)) {
      return side;
    }
  }
  const auto is_called_so = [&](Side side) {
    return fold_case(cell) == fold_case(options.side_names[side]);
  };
  const auto* const found = std::ranges::find_if(kSides, is_called_so);
  return found == kSides.end() ? wire::NO_SIDE : *found;
}

/// A row that names no side has that of the row above.
void keep_to_side(std::vector<SheetEntry>& entries, const SheetOptions& options,
                  const SheetRemarks& remarks) {
  std::set<std::string> named;
  std::string above;
  std::optional<int> guessed;
  for (SheetEntry& entry : entries) {
    std::string& cell = entry.cells[kSide];
    if (cell.empty() && !entry.cells[kFormation].empty() && !guessed &&
        side_named(above, options) == enemy_of(options.side)) {
      guessed = entry.line;
    }
    above = cell = cell.empty() ? above : cell;
    named.insert(fold_case(cell));
  }
  named.erase("");
  // The column may mean something else, such as a wing or a nation.
  if (!any_of(named, [&](const std::string& name) { return is_side(side_named(name, options)); })) {
    if (named.size() > 1) {
      remarks.warn(
          entries.front().line,
          "Nothing under Side is a side's name, so every row is taken for this army. If "
          "there are two armies here, write Red or Black there, or give the sides those names.");
    }
    return;
  }
  if (guessed) {
    remarks.warn(*guessed,
                 "This row names no side, so it is left to the other, like the row above.");
  }
  std::set<std::string> unknown;
  std::erase_if(entries, [&](const SheetEntry& entry) {
    const std::string& cell = entry.cells[kSide];
    const Side side = side_named(cell, options);
    const bool is_note = entry.cells[kUnit].empty() && entry.cells[kFormation].empty();
    if (!is_side(side) && !is_note && unknown.insert(fold_case(cell)).second) {
      remarks.complain(
          entry.line,
          fmt::format(
              R"(Under Side, {} is neither {} nor {}. Write Red or Black there, or give a side that name.)",
              quote(cell), quote(options.side_names[wire::RED]),
              quote(options.side_names[wire::BLACK])));
    }
    return side != options.side;
  });
}

/// False if the row is not to be read.
bool check_row(const SheetRow& row, const SheetTable& table, const SheetOptions& options,
               const SheetRemarks& remarks) {
  if (any_of(row.suspects, [&](std::size_t place) { return contains(table.places, place); })) {
    remarks.complain(row.line,
                     "A quote (\") opens here and takes in the next row too. Delete it, or close "
                     "it on this line.");
  } else if (!has_strength(row, table) && match_headings(row, options).is_usable()) {
    if (texts_of(row.cells, fold_case) != texts_of(table.headings.cells, fold_case)) {
      remarks.complain(row.line, "These headings differ from the first ones. Keep to one table.");
    }
  } else if (row.cells.size() > table.headings.cells.size()) {
    remarks.complain(
        row.line,
        fmt::format(
            "{} is past the last heading. If a name has a separator in it, put the name in quotes.",
            quote(row.cells.back())));
  } else {
    return true;
  }
  return false;
}

}  // namespace

bool review_headings(const SheetTable& table, const SheetOptions& options,
                     const SheetRemarks& remarks) {
  const Lines& cells = table.headings.cells;
  const int line = table.headings.line;
  bool are_all_found = true;
  for (const Column column : kColumns) {
    if (const std::string given = options.headings.at(column).value_or("");
        !given.empty() && !table.places.at(column)) {
      remarks.complain(line, fmt::format("There is no column headed {}. The headings are {}.",
                                         quote(given), list_of(texts_of(cells, quote))));
      are_all_found = false;
    }
  }
  if (!table.is_usable()) {
    if (are_all_found) {
      remarks.complain(line, missing_headings_problem(table));
    }
    return false;
  }
  if (has_strength(table.headings, table)) {
    remarks.complain(
        line,
        "This row is a unit's. Put a row of headings above it, such as Formation, Unit and SP.");
    return false;
  }
  Lines ignored;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    const std::string& heading = cells[place];
    const auto is_twin = [&](Column column) {
      return column < kCommander && table.places.at(column) &&
             fold_case(cells[*table.places.at(column)]) == fold_case(heading);
    };
    if (heading.empty() || contains(table.places, place)) {
      continue;
    }
    const bool may_be_quality = !options.headings[kQuality] && fold_case(heading) != "quantity";
    if (const auto* const twin = std::ranges::find_if(kColumns, is_twin); twin != kColumns.end()) {
      remarks.complain(
          line, fmt::format("There are two columns headed {}.", cells[*table.places.at(*twin)]));
    } else if (const std::string hint = suggestion(heading, Lines{"Quality"});
               may_be_quality && !hint.empty()) {
      remarks.complain(line, fmt::format("There is no column {}.{}", quote(heading), hint));
    } else {
      ignored.push_back(quote(heading));
    }
  }
  const auto heading_of = [&](Column column) { return quote(cells[*table.places.at(column)]); };
  if (!ignored.empty()) {
    remarks.warn(
        line,
        fmt::format(
            "The {} {} ignored. Formations are read from {}, units from {} and strengths from {}.",
            ignored.size() == 1 ? "column " + ignored[0] : "columns " + list_of(ignored),
            ignored.size() == 1 ? "is" : "are", heading_of(kFormation), heading_of(kUnit),
            heading_of(kSp)));
  }
  return true;
}

std::vector<SheetEntry> entries_in(const SheetTable& table, const SheetOptions& options,
                                   const SheetRemarks& remarks) {
  std::vector<SheetEntry> entries;
  Lines above(table.headings.cells.size());
  for (SheetRow row : table.body.rows) {
    if (!check_row(row, table, options, remarks)) {
      continue;
    }
    for (std::size_t place = 0; place < row.cells.size(); ++place) {
      std::string& cell = row.cells[place];
      if (is_ditto(cell) && above[place].empty() && contains(table.places, place) &&
          place != table.places[kCommander]) {
        remarks.complain(row.line, "A ditto mark has nothing above it. Write the cell out.");
      }
      cell = is_ditto(cell) ? above[place] : cell;
      above[place] = cell.empty() ? above[place] : cell;
    }
    const auto cell_at = [&row](std::optional<std::size_t> place) {
      return place && *place < row.cells.size() && !is_dash(row.cells[*place]) ? row.cells[*place]
                                                                               : "";
    };
    SheetEntry& entry = entries.emplace_back(SheetEntry{.line = row.line});
    std::ranges::transform(table.places, entry.cells.begin(), cell_at);
    // Troops with a type are a unit, even with a dash for a name.
    if (const std::size_t unit = table.places[kUnit].value();
        !entry.cells[kType].empty() && unit < row.cells.size()) {
      entry.cells[kUnit] = row.cells[unit];
    }
    entry.parent = table.parent ? above[*table.parent] : "";
  }
  if (table.body.unclosed) {
    remarks.complain(*table.body.unclosed, "A quote (\") opens here and is never closed.");
  }
  keep_to_side(entries, options, remarks);
  return entries;
}

}  // namespace vedette::scenario
