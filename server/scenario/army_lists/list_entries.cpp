#include "server/scenario/army_lists/list_entries.h"

#include <algorithm>
#include <span>
#include <utility>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/column_advice.h"
#include "server/scenario/army_lists/strengths.h"
#include "server/scenario/army_lists/table_finding.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

constexpr std::string_view kHeadingsNeeded =
    "A roster needs a row with the headings Formation, Unit and SP.";

std::string quoted_headings(const ArmyListTable& table) {
  Strings headings = table.headings.cells;
  std::erase(headings, "");
  return list_of(texts_of(headings, quote));
}

/// Returns false if the options name a heading that the table lacks.
bool check_given_headings(const ArmyListTable& table, const ArmyListOptions& options,
                          ArmyListDiagnostics& diagnostics) {
  ArmyListOptions without = options;
  Strings missing;
  for (const ColumnRole role : kColumnRoles) {
    for (const std::string& given : role == kSp ? options.strength_headings()
                                                : Strings{options.headings.at(role).value_or("")}) {
      const auto is_it = [&given](const std::string& one) { return is_same_heading(one, given); };
      if (!given.empty() && !any_of(table.headings.cells, is_it)) {
        missing.push_back(quote(given));
        without.headings.at(role).reset();
      }
    }
  }
  if (!missing.empty()) {
    without.more_strengths = without.headings[kSp] ? without.more_strengths : Strings{};
    diagnostics.advise(table.headings.line,
                       fmt::format("There is no column headed {}. The headings are {}.",
                                   list_of(missing, "or"), quoted_headings(table)),
                       without);
  }
  return missing.empty();
}

void report_missing_headings(const ArmyListTable& table, const ArmyListOptions& options,
                             ArmyListDiagnostics& diagnostics) {
  Strings missing;
  for (const auto& [role, heading] :
       {std::pair{kFormation, "Formation"}, {kUnit, "Unit"}, {kSp, "SP"}}) {
    if (!table.columns.at(role)) {
      missing.emplace_back(heading);
    }
  }
  const std::string text = fmt::format("{} This one has {}, and no {}.", kHeadingsNeeded,
                                       quoted_headings(table), list_of(missing, "or"));
  if (const std::optional<ArmyListOptions> better = advise_on_missing_columns(table, options)) {
    diagnostics.advise(table.headings.line, text, *better);
  } else {
    diagnostics.add_problem(table.headings.line,
                            fmt::format("{} No other column has {}, so add one.", text,
                                        table.columns[kSp] ? "names" : "strengths"));
  }
}

void check_unread_columns(const ArmyListTable& table, const ArmyListOptions& options,
                          ArmyListDiagnostics& diagnostics) {
  const Strings& cells = table.headings.cells;
  const int line = table.headings.line;
  Strings ignored;
  for (std::size_t column = table.outline_levels; column < cells.size(); ++column) {
    const std::string& heading = cells[column];
    const auto is_duplicate = [&](ColumnRole role) {
      return role < kCommander && fold_case(table.heading_of(role)) == fold_case(heading);
    };
    if (heading.empty() || table.has_role(column)) {
      continue;
    }
    const bool may_be_quality = !options.headings[kQuality] && fold_case(heading) != "quantity";
    if (const auto* const duplicate = std::ranges::find_if(kColumnRoles, is_duplicate);
        duplicate != kColumnRoles.end()) {
      diagnostics.add_problem(line,
                              fmt::format("There are two columns headed {}. Rename one, or if two "
                                          "lists stand side by side, put one below the other.",
                                          printable(table.heading_of(*duplicate))));
    } else if (const std::string hint = suggestion(heading, Strings{"Quality"});
               may_be_quality && !hint.empty()) {
      diagnostics.add_problem(line, fmt::format("There is no column {}.{}", quote(heading), hint));
    } else {
      ignored.push_back(quote(heading));
    }
  }
  if (!ignored.empty()) {
    diagnostics.add_warning(
        line,
        fmt::format(
            "The {} {} ignored. Formations are read from {}, units from {} and strengths from {}.",
            ignored.size() == 1 ? "column " + ignored[0] : "columns " + list_of(ignored),
            ignored.size() == 1 ? "is" : "are", quote(table.heading_of(kFormation)),
            quote(table.heading_of(kUnit)), list_of(texts_of(table.strength_headings(), quote))));
  }
}

std::string text_at(const SheetRow& row, std::optional<std::size_t> column) {
  return is_dash(cell_of(row, column)) ? "" : cell_of(row, column);
}

/// A column that names one level of an order of battle, such as the corps.
struct LevelColumn {
  std::size_t column = 0;
  /// This is true if its names are repeated on each of their rows, so an empty cell means that
  /// there is none.
  bool is_written_out = false;
};

LevelColumn level_column(const ArmyListTable& table, std::size_t column) {
  int lead_of_repeats = 0;
  std::string_view above;
  for (const SheetRow& row : table.body.rows) {
    const std::string& cell = cell_of(row, column);
    lead_of_repeats -= cell.empty() ? 1 : 0;
    lead_of_repeats += std::exchange(above, cell) == cell && !cell.empty() ? 1 : 0;
  }
  return {column, lead_of_repeats > 0 && rank_of_level(table.headings.cells[column])};
}

/// Updates the path for a row, and returns the lowest level that changed. An empty cell has the
/// name above it, unless a higher level has just changed.
std::optional<std::size_t> follow_path(const SheetRow& row, std::span<const LevelColumn> levels,
                                       Strings& path) {
  std::optional<std::size_t> opened;
  for (std::size_t level = 0; level < levels.size(); ++level) {
    const std::string name = text_at(row, levels[level].column);
    if (name.empty() && levels[level].is_written_out && level > 0 &&
        !text_at(row, levels[level - 1].column).empty()) {
      path[level].clear();
    } else if (!name.empty() && name != path[level] && name_key(name) != name_key(path[level])) {
      path.resize(level);
      path.push_back(name);
      path.resize(levels.size());
      opened = level;
    }
  }
  return opened;
}

}  // namespace

bool check_headings(const ArmyListTable& table, const ArmyListOptions& options,
                    ArmyListDiagnostics& diagnostics) {
  const int line = table.headings.line;
  if (!has_headings(table)) {
    diagnostics.add_problem(line, std::string{kHeadingsNeeded});
    return false;
  }
  if (!check_given_headings(table, options, diagnostics)) {
    return false;
  }
  if (!table.is_usable()) {
    report_missing_headings(table, options, diagnostics);
    return false;
  }
  if (parse_figure(table.heading_of(kSp))) {
    diagnostics.add_problem(
        line,
        "This row is a unit's. Put a row of headings above it, such as Formation, Unit and SP.");
    return false;
  }
  check_unread_columns(table, options, diagnostics);
  return true;
}

std::vector<ArmyListEntry> entries_in(const ArmyListTable& table, const ArmyListOptions& options) {
  std::vector<LevelColumn> levels;
  for (const std::size_t column : table.levels()) {
    levels.push_back(level_column(table, column));
  }
  const std::size_t above_formation = formation_level(table);
  std::vector<ArmyListEntry> entries;
  Strings path(levels.size());
  for (const SheetRow& row : table.body.rows) {
    ArmyListEntry& entry = entries.emplace_back(ArmyListEntry{.line = row.line, .row = &row});
    std::ranges::transform(
        table.columns, entry.cells.begin(),
        [&row](std::optional<std::size_t> column) { return text_at(row, column); });
    entry.cells[kSp] = strength_text(row, table, options);
    // Troops with a type are a unit, even with a dash for a name.
    if (!entry.cells[kType].empty()) {
      entry.cells[kUnit] = cell_of(row, table.columns[kUnit]);
    }
    entry.opens = follow_path(row, levels, path);
    entry.path = path;
    Strings parents{path.begin(), path.begin() + static_cast<std::ptrdiff_t>(above_formation)};
    std::erase(parents, "");
    entry.parent = join(parents, ", ");
  }
  return entries;
}

std::size_t formation_level(const ArmyListTable& table) {
  const std::vector<std::size_t> levels = table.levels();
  return static_cast<std::size_t>(std::ranges::find(levels, table.columns[kFormation].value()) -
                                  levels.begin());
}

}  // namespace vedette::scenario
