#include "server/scenario/army_lists/headings.h"

#include <algorithm>
#include <span>

#include "common/base/unicode.h"
#include "common/terms/repeated.h"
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
/// From the top of an army down.
constexpr auto kLevels = std::to_array<std::string_view>(
    {"corps", "wing", "column", "division", "brigade", "regiment", "battalion", "company"});

class Matcher {
 public:
  explicit Matcher(SheetTable& table)
      : table_(table), plain_(texts_of(table.headings.cells, plainly)) {}

  void match(const SheetOptions& options) && {
    take_given(options);
    seek(kFormation, kFormationWords);
    seek(kUnit, kUnitWords);
    seek_levels();
    seek(kSp, kMenWords, options.men_per_sp.has_value());
    seek(kSp, kSpWords);
    seek(kType, kTypeWords);
    for (const Column column : {kQuality, kAt, kSide, kArrives}) {
      seek(column, std::span{kColumnKeys}.subspan(column, 1));
    }
    seek(kCommand, std::span{kColumnKeys}.subspan(kCommand, 1), options.has_commands);
    if (const std::optional<std::size_t> formation = table_.places[kFormation]) {
      const std::string own = plain_[*formation] + " commander";
      seek(kCommander, std::array<std::string_view, 1>{own});
    }
    seek(kCommander, kCommanderWords);
    if (table_.strengths.empty() && table_.places[kSp]) {
      table_.strengths.push_back(*table_.places[kSp]);
    }
  }

  static std::string plainly(std::string_view heading) {
    std::string plain = fold_case(heading);
    std::ranges::replace(plain, '_', ' ');
    return plain.erase(plain.find_last_not_of(".: ") + 1);
  }

 private:
  /// A scenario may give one column for two purposes, such as formations of one unit each.
  void take_given(const SheetOptions& options) {
    table_.places = {};
    table_.strengths.clear();
    PerColumn<std::optional<std::size_t>> given{};
    for (const Column column : kColumns) {
      const std::optional<std::string>& heading = options.headings.at(column);
      is_settled_.at(column) = heading.has_value();
      if (heading && !heading->empty()) {
        given.at(column) = unused_place_of(plainly(*heading));
      }
    }
    for (const std::string& heading : given[kSp] ? options.strength_headings() : Strings{}) {
      if (const std::optional<std::size_t> place = unused_place_of(plainly(heading))) {
        table_.strengths.push_back(*place);
      }
    }
    table_.places = given;
  }

  std::optional<std::size_t> unused_place_of(std::string_view word) const {
    std::optional<std::size_t> likest;
    for (std::size_t place = 0; place < plain_.size(); ++place) {
      if (plain_[place] != word || table_.reads(place)) {
        continue;
      }
      if (fold_case(table_.headings.cells[place]) == word) {
        return place;
      }
      likest = likest.value_or(place);
    }
    return likest;
  }

  void seek(Column column, Vocabulary words, bool is_wanted = true) {
    for (const std::string_view word : words) {
      if (is_wanted && !is_settled_.at(column) && !table_.places.at(column)) {
        table_.places.at(column) = unused_place_of(word);
      }
    }
  }

  /// Of an order of battle's levels, the highest moves as one and the lowest is a unit.
  void seek_levels() {
    seek(kFormation, kLevels);
    std::vector<std::string_view> upwards{kLevels.rbegin(), kLevels.rend()};
    seek(kUnit, upwards);
  }

  SheetTable& table_;
  Strings plain_;
  PerColumn<bool> is_settled_{};
};

}  // namespace

bool SheetTable::reads(std::size_t place) const {
  return contains(places, place) || contains(strengths, place);
}

std::string SheetTable::heading_of(Column column) const {
  return cell_of(headings, places.at(column));
}

Strings SheetTable::strength_headings() const {
  return texts_of(strengths, [this](std::size_t place) { return headings.cells[place]; });
}

std::vector<std::size_t> SheetTable::levels() const {
  const auto rank_at = [this](std::size_t place) {
    return place < outline_levels ? std::optional{-1} : rank_of_level(headings.cells[place]);
  };
  const std::size_t formation = places[kFormation].value();
  const std::optional<int> unit_rank = rank_at(places[kUnit].value());
  std::vector<std::size_t> found;
  for (std::size_t place = 0; place < headings.cells.size(); ++place) {
    const std::optional<int> rank = rank_at(place);
    const bool is_free = !reads(place) || place == places[kSide];
    if (rank && (place == formation || (is_free && (!unit_rank || rank < unit_rank)))) {
      found.push_back(place);
    }
  }
  std::ranges::stable_sort(found, {}, rank_at);
  if (!contains(found, formation)) {
    // Its heading gives no rank, so the levels to its left are taken to be above it.
    const auto below =
        std::ranges::stable_partition(found, [&](std::size_t place) { return place < formation; });
    found.insert(below.begin(), formation);
  }
  return found;
}

const std::string& cell_of(const SheetRow& row, std::optional<std::size_t> place) {
  static const std::string none;
  return place && *place < row.cells.size() ? row.cells[*place] : none;
}

void match_headings(SheetTable& table, const SheetOptions& options) {
  Matcher{table}.match(options);
}

SheetTable table_headed_by(const SheetRow& row, const SheetOptions& options) {
  SheetTable table{row};
  match_headings(table, options);
  return table;
}

bool is_same_heading(std::string_view one, std::string_view other) {
  return Matcher::plainly(one) == Matcher::plainly(other);
}

bool may_count_men(std::string_view heading) {
  return contains(kMenWords, Matcher::plainly(heading));
}

}  // namespace vedette::scenario
