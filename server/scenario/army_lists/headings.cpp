#include "server/scenario/army_lists/headings.h"

#include <algorithm>
#include <span>

#include "common/base/unicode.h"
#include "common/map/grid_areas.h"
#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

// Each list has the likeliest first.
constexpr auto kFormationWords =
    std::to_array<std::string_view>({"formation", "formations", "formation name"});
constexpr auto kUnitWords = std::to_array<std::string_view>({"unit", "unit name", "units", "name"});
constexpr auto kSpWords =
    std::to_array<std::string_view>({"sp", "sps", "strength points", "strength (sp)", "strength",
                                     "str", "points", "pts", "bases", "stands"});
constexpr auto kMenWords =
    std::to_array<std::string_view>({"men", "strength", "str", "effectives", "number"});
constexpr auto kTypeWords =
    std::to_array<std::string_view>({"type", "unit type", "troop type", "arm", "branch", "kind"});
constexpr auto kCommanderWords =
    std::to_array<std::string_view>({"commander", "general", "leader"});
/// These levels run from the top of an army down.
constexpr auto kLevels = std::to_array<std::string_view>(
    {"corps", "wing", "column", "division", "brigade", "regiment", "battalion", "company"});

/// Finds the column for each role, from the scenario's options and then from the usual headings.
class HeadingMatcher {
 public:
  explicit HeadingMatcher(ArmyListTable& table)
      : table_(table), normalised_(texts_of(table.headings.cells, normalised)) {}

  void match(const ArmyListOptions& options) && {
    assign_from_options(options);
    assign(kFormation, kFormationWords);
    assign(kUnit, kUnitWords);
    assign_levels();
    assign(kSp, kMenWords, options.men_per_sp.has_value());
    assign(kSp, kSpWords);
    assign(kType, kTypeWords);
    for (const ColumnRole role : {kQuality, kAt, kSide, kArrives}) {
      assign(role, std::span{kRoleKeys}.subspan(role, 1));
    }
    assign(kCommand, std::span{kRoleKeys}.subspan(kCommand, 1), options.has_commands);
    if (const std::optional<std::size_t> formation = table_.columns[kFormation]) {
      const std::string own = normalised_[*formation] + " commander";
      assign(kCommander, std::array<std::string_view, 1>{own});
    }
    assign(kCommander, kCommanderWords);
    if (table_.strengths.empty() && table_.columns[kSp]) {
      table_.strengths.push_back(*table_.columns[kSp]);
    }
  }

  static std::string normalised(std::string_view heading) {
    std::string plain = fold_case(heading);
    std::ranges::replace(plain, '_', ' ');
    return plain.erase(plain.find_last_not_of(".: ") + 1);
  }

 private:
  /// Applies the headings that the options name. They may give one column two roles, as when each
  /// formation has one unit.
  void assign_from_options(const ArmyListOptions& options) {
    table_.columns = {};
    table_.strengths.clear();
    PerRole<std::optional<std::size_t>> given{};
    for (const ColumnRole role : kColumnRoles) {
      const std::optional<std::string>& heading = options.headings.at(role);
      is_given_.at(role) = heading.has_value();
      if (heading && !heading->empty()) {
        given.at(role) = unused_column_headed(normalised(*heading));
      }
    }
    for (const std::string& heading : given[kSp] ? options.strength_headings() : Strings{}) {
      if (const std::optional<std::size_t> column = unused_column_headed(normalised(heading))) {
        table_.strengths.push_back(*column);
      }
    }
    table_.columns = given;
  }

  std::optional<std::size_t> unused_column_headed(std::string_view word) const {
    std::optional<std::size_t> closest;
    for (std::size_t column = 0; column < normalised_.size(); ++column) {
      if (normalised_[column] != word || table_.has_role(column)) {
        continue;
      }
      if (fold_case(table_.headings.cells[column]) == word) {
        return column;
      }
      closest = closest.value_or(column);
    }
    return closest;
  }

  void assign(ColumnRole role, WordList words, bool is_wanted = true) {
    for (const std::string_view word : words) {
      if (is_wanted && !is_given_.at(role) && !table_.columns.at(role)) {
        table_.columns.at(role) = unused_column_headed(word);
      }
    }
  }

  /// Takes the highest level of an order of battle for the formations, and the lowest for the
  /// units.
  void assign_levels() {
    assign(kFormation, kLevels);
    std::vector<std::string_view> upwards{kLevels.rbegin(), kLevels.rend()};
    assign(kUnit, upwards);
  }

  ArmyListTable& table_;
  Strings normalised_;
  PerRole<bool> is_given_{};
};

}  // namespace

bool ArmyListTable::has_role(std::size_t column) const {
  return contains(columns, column) || contains(strengths, column);
}

std::string ArmyListTable::heading_of(ColumnRole role) const {
  return cell_of(headings, columns.at(role));
}

Strings ArmyListTable::strength_headings() const {
  return texts_of(strengths, [this](std::size_t column) { return headings.cells[column]; });
}

std::vector<std::size_t> ArmyListTable::levels() const {
  const auto rank_at = [this](std::size_t column) {
    return column < outline_levels ? std::optional{-1} : rank_of_level(headings.cells[column]);
  };
  const std::size_t formation = columns[kFormation].value();
  const std::optional<int> unit_rank = rank_at(columns[kUnit].value());
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < headings.cells.size(); ++column) {
    const std::optional<int> rank = rank_at(column);
    const bool is_free = !has_role(column) || column == columns[kSide];
    if (rank && (column == formation || (is_free && (!unit_rank || rank < unit_rank)))) {
      found.push_back(column);
    }
  }
  std::ranges::stable_sort(found, {}, rank_at);
  if (!contains(found, formation)) {
    // Its heading gives no rank, so the levels to its left are taken to be above it.
    const auto below = std::ranges::stable_partition(
        found, [&](std::size_t column) { return column < formation; });
    found.insert(below.begin(), formation);
  }
  return found;
}

const std::string& cell_of(const SheetRow& row, std::optional<std::size_t> column) {
  static const std::string none;
  return column && *column < row.cells.size() ? row.cells[*column] : none;
}

void match_headings(ArmyListTable& table, const ArmyListOptions& options) {
  HeadingMatcher{table}.match(options);
}

ArmyListTable table_headed_by(const SheetRow& row, const ArmyListOptions& options) {
  ArmyListTable table{row};
  match_headings(table, options);
  return table;
}

std::string default_heading(std::size_t column) {
  return "Column " + column_name(static_cast<int>(column));
}

bool is_same_heading(std::string_view one, std::string_view other) {
  return HeadingMatcher::normalised(one) == HeadingMatcher::normalised(other);
}

bool may_count_men(std::string_view heading) {
  return contains(kMenWords, HeadingMatcher::normalised(heading));
}

}  // namespace vedette::scenario
