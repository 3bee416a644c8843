#include "server/scenario/army_lists/column_advice.h"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/strength_advice.h"
#include "server/scenario/army_lists/strengths.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

/// A summary of a column's names, which shows whether it could name formations or units.
struct NameSummary {
  std::size_t column = 0;
  /// These count the rows with a strength that have a name here, and their different names.
  std::size_t filled = 0;
  std::size_t distinct = 0;
  /// This is true if each name's rows are together, as a formation's are.
  bool is_grouped = false;
};

NameSummary summarise_names(const ArmyListTable& table, std::size_t column, std::size_t units) {
  NameSummary candidate{column};
  std::set<std::string_view> names;
  std::size_t runs = 0;
  std::string_view above;
  bool starts_at_top = true;
  for (const SheetRow& row : table.body.rows) {
    const std::string& cell = cell_of(row, column);
    const bool is_unit = !cell_of(row, table.columns[kSp]).empty();
    if (!cell.empty()) {
      runs += std::exchange(above, cell) == cell ? 0U : 1U;
      names.insert(cell);
      candidate.filled += is_unit ? 1U : 0U;
    }
    starts_at_top = starts_at_top && (!is_unit || !above.empty());
  }
  candidate.distinct = names.size();
  candidate.is_grouped = starts_at_top && runs == names.size() && runs < units;
  return candidate;
}

/// Lists from the left the unread columns that could name formations or units.
std::vector<NameSummary> name_candidates(const ArmyListTable& table, std::size_t units) {
  constexpr auto kDetails = std::to_array<std::string_view>(
      {"commander", "commanders",  "captain", "colonel", "officer",  "co",     "leader",
       "general",   "notes",       "note",    "remarks", "comments", "source", "fate",
       "class",     "rate",        "grade",   "morale",  "training", "weapon", "weapons",
       "nation",    "nationality", "country", "state",   "county",   "origin", "rank"});
  constexpr auto kArmNames =
      std::to_array<std::string_view>({"infantry", "cavalry", "artillery", "inf", "cav", "art",
                                       "infanterie", "kavallerie", "cavalerie", "artillerie"});
  std::vector<NameSummary> candidates;
  for (std::size_t column = 0; column < table.headings.cells.size(); ++column) {
    if (table.has_role(column) || has_word(table.headings.cells[column], kDetails)) {
      continue;
    }
    const auto is_name = [&](const SheetRow& row) {
      const std::string& cell = cell_of(row, column);
      return !cell.empty() && !parse_figure(cell) && !contains(kArmNames, name_key(cell));
    };
    const NameSummary candidate = summarise_names(table, column, units);
    if (const auto names =
            static_cast<std::size_t>(std::ranges::count_if(table.body.rows, is_name));
        names > 0 && 2 * names > candidate.filled) {
      candidates.push_back(candidate);
    }
  }
  return candidates;
}

/// Proposes the column of units or of formations for a table whose headings do not name one.
class NameColumnAdviser {
 public:
  NameColumnAdviser(const ArmyListTable& table, ArmyListOptions options)
      : table_(table),
        options_(std::move(options)),
        units_(static_cast<std::size_t>(std::ranges::count_if(
            table.body.rows,
            [&table](const SheetRow& row) { return !cell_of(row, table.columns[kSp]).empty(); }))),
        candidates_(name_candidates(table, units_)) {}

  std::optional<ArmyListOptions> advise() && {
    if (table_.columns[kUnit]) {
      choose(kFormation, formation_beside(*table_.columns[kUnit]));
    } else if (!choose_unit()) {
      return std::nullopt;
    }
    return std::move(options_);
  }

 private:
  void choose(ColumnRole role, std::size_t column) {
    options_.headings.at(role) = table_.headings.cells[column];
  }

  /// Chooses the column of formations. If no column groups the rows, each row is a formation of one
  /// unit.
  std::size_t formation_beside(std::size_t unit) const {
    const NameSummary* best = nullptr;
    const auto score = [unit](const NameSummary& one) {
      return std::tuple{one.is_grouped && one.distinct > 1, one.column < unit};
    };
    for (const NameSummary& candidate : candidates_) {
      if (score(candidate) > (best == nullptr ? std::tuple{false, false} : score(*best))) {
        best = &candidate;
      }
    }
    return best == nullptr ? unit : best->column;
  }

  bool choose_unit() {
    std::vector<NameSummary> likely = candidates_;
    std::erase_if(likely, [this](const NameSummary& one) { return 2 * one.filled <= units_; });
    if (likely.empty()) {
      return choose_unit_among_read();
    }
    const std::size_t max = std::ranges::max(likely, {}, &NameSummary::distinct).distinct;
    const bool has_ungrouped = !std::ranges::all_of(likely, &NameSummary::is_grouped);
    std::erase_if(likely, [&](const NameSummary& one) {
      return 2 * one.distinct < max || (one.is_grouped && has_ungrouped && one.distinct < max);
    });
    const bool has_groups = table_.columns[kFormation] || units_ < table_.body.rows.size() ||
                            std::ranges::any_of(candidates_, &NameSummary::is_grouped);
    // Where nothing groups the rows, the first of two columns of names is the formations'.
    choose(kUnit, likely[!has_groups && likely.size() > 1 ? 1 : 0].column);
    return true;
  }

  /// Names the units from a column that is read already, since they may be known only by their
  /// formation, their commander or their type.
  bool choose_unit_among_read() {
    const std::optional<std::size_t> formation = table_.columns[kFormation];
    const bool are_single =
        formation && summarise_names(table_, *formation, units_).distinct >= units_;
    const auto names_units = [&](ColumnRole role) {
      const std::optional<std::size_t> column = table_.columns.at(role);
      return column && (role == kFormation ||
                        (!are_single && summarise_names(table_, *column, units_).filled == units_));
    };
    constexpr std::array kFallbackRoles{kCommander, kType, kFormation};
    const auto* const role = std::ranges::find_if(kFallbackRoles, names_units);
    if (role == kFallbackRoles.end()) {
      return false;
    }
    choose(kUnit, table_.columns.at(*role).value());
    if (*role != kCommander) {
      choose(*role, table_.columns.at(*role).value());
    }
    return true;
  }

  const ArmyListTable& table_;
  ArmyListOptions options_;
  /// This is the number of rows that have a strength.
  std::size_t units_;
  std::vector<NameSummary> candidates_;
};

}  // namespace

std::optional<ArmyListOptions> advise_on_missing_columns(const ArmyListTable& table,
                                                         const ArmyListOptions& options) {
  // Sections are known by their figures, so those must be right before names are looked at.
  const std::optional<ArmyListOptions> strengths = advise_on_strengths(table, options);
  return strengths || !table.columns[kSp] ? strengths : NameColumnAdviser{table, options}.advise();
}

}  // namespace vedette::scenario
