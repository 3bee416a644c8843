#include "server/scenario/sheet/headings.h"

#include <algorithm>
#include <span>
#include <tuple>

#include "common/base/unicode.h"
#include "common/terms/repeated.h"

namespace vedette::scenario {
namespace {

using Words = std::span<const std::string_view>;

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
/// Nobody puts this many rows above a table, and each is costly to try.
constexpr std::size_t kMostRowsTried = 200;

class Matcher {
 public:
  explicit Matcher(const SheetRow& row) : table_{row}, plain_(texts_of(row.cells, plainly)) {}

  SheetTable match(const SheetOptions& options) && {
    for (const Column column : kColumns) {
      if (const std::optional<std::string>& given = options.headings.at(column)) {
        const std::string heading = plainly(*given);
        seek(column, std::array<std::string_view, 1>{heading}, !heading.empty());
        is_settled_.at(column) = true;
      }
    }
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
    return std::move(table_);
  }

  static std::string plainly(std::string_view heading) {
    std::string plain = fold_case(heading);
    std::ranges::replace(plain, '_', ' ');
    return plain.erase(plain.find_last_not_of(".: ") + 1);
  }

 private:
  std::optional<std::size_t> unused_place_of(std::string_view word) const {
    std::optional<std::size_t> likest;
    for (std::size_t place = 0; place < plain_.size(); ++place) {
      if (plain_[place] != word || contains(table_.places, place)) {
        continue;
      }
      if (fold_case(table_.headings.cells[place]) == word) {
        return place;
      }
      likest = likest.value_or(place);
    }
    return likest;
  }

  void seek(Column column, Words words, bool is_wanted = true) {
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
    for (const std::string_view level : kLevels) {
      if (const std::optional<std::size_t> place = unused_place_of(level);
          place && place < table_.places[kFormation]) {
        table_.parent = place;
      }
    }
  }

  SheetTable table_;
  Lines plain_;
  PerColumn<bool> is_settled_{};
};

/// A row with the manual's own headings is the table's, whatever stands above it.
bool is_exact(const SheetTable& table) {
  return table.is_usable() &&
         std::ranges::all_of(std::array{kFormation, kUnit, kSp}, [&](Column column) {
           return fold_case(table.headings.cells[table.places.at(column).value()]) ==
                  kColumnKeys.at(column);
         });
}

/// Failing any heading that is known, the widest row.
auto promise_of(const SheetTable& table) {
  const auto is_known = [](const std::optional<std::size_t>& place) { return place.has_value(); };
  const auto known = std::ranges::count_if(table.places, is_known);
  return std::tuple{table.is_usable(), known > 1 ? known : 0, table.headings.cells.size()};
}

}  // namespace

SheetTable match_headings(const SheetRow& row, const SheetOptions& options) {
  return Matcher{row}.match(options);
}

SheetTable find_table(std::string_view text, const SheetOptions& options) {
  SheetTable best;
  for (const char separator : {',', ';', '\t', '|'}) {
    const auto [rows, unclosed] = read_rows(text, separator);
    std::optional<std::size_t> found;
    for (std::size_t row = 0; row < std::min(rows.size(), kMostRowsTried) && !is_exact(best);
         ++row) {
      if (SheetTable table = match_headings(rows[row], options);
          is_exact(table) || (!best.is_usable() && promise_of(table) > promise_of(best))) {
        best = std::move(table);
        found = row;
      }
    }
    if (found) {
      best.body = {{rows.begin() + static_cast<std::ptrdiff_t>(*found) + 1, rows.end()}, unclosed};
    }
    if (best.is_usable()) {
      break;
    }
  }
  return best;
}

bool may_count_men(std::string_view heading) {
  return contains(kMenWords, Matcher::plainly(heading));
}

bool is_level(std::string_view word) {
  return contains(kLevels, Matcher::plainly(word));
}

}  // namespace vedette::scenario
