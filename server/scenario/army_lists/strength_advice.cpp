#include "server/scenario/army_lists/strength_advice.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <tuple>

#include "common/base/limits.h"
#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/strengths.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

/// A heading suggests that its column measures one of these things. They run from the least likely
/// strength to the likeliest.
enum class HeadingMeasure : std::uint8_t {
  kNoStrength,
  kGuns,
  kUnknown,
  kOneArm,
  kTotal,
  kMen,
  kPoints
};

HeadingMeasure measure_of(std::string_view heading) {
  constexpr auto kLosses = std::to_array<std::string_view>(
      {"killed", "wounded", "missing", "captured", "casualties", "losses", "lost", "sick", "%"});
  constexpr auto kPointWords =
      std::to_array<std::string_view>({"sp", "sps", "points", "pts", "bases", "stands"});
  constexpr auto kHeads = std::to_array<std::string_view>(
      {"men", "strength", "str", "effectives", "present", "engaged", "personnel", "troops",
       "soldiers", "complement", "effectif", "effectifs", "stärke", "mann", "hommes"});
  constexpr auto kArms = std::to_array<std::string_view>(
      {"infantry", "inf", "foot", "bayonets", "rifles", "muskets", "pikes", "cavalry", "cav",
       "horse", "sabres", "sabers", "artillery", "art", "arty", "gunners", "engineers"});
  constexpr auto kGunWords = std::to_array<std::string_view>({"guns", "cannon", "pieces"});
  constexpr auto kOthers = std::to_array<std::string_view>(
      {"no",         "nr",         "id",     "ref",     "year",    "raised", "formed",
       "date",       "turn",       "page",   "level",   "rank",    "rating", "command",
       "leadership", "initiative", "radius", "morale",  "quality", "move",   "movement",
       "speed",      "range",      "cost",   "officers"});
  for (const auto& [words, measure] : std::initializer_list<std::pair<WordList, HeadingMeasure>>{
           {kLosses, HeadingMeasure::kNoStrength},
           {kPointWords, HeadingMeasure::kPoints},
           {kArms, HeadingMeasure::kOneArm},
           {kHeads, HeadingMeasure::kMen},
           {kGunWords, HeadingMeasure::kGuns},
           {kOthers, HeadingMeasure::kNoStrength}}) {
    if (has_word(heading, words)) {
      return measure;
    }
  }
  return total_wording_of(heading) == TotalWording::kNone ? HeadingMeasure::kUnknown
                                                          : HeadingMeasure::kTotal;
}

/// A summary of a column's figures, which shows whether it could hold the units' strengths.
struct FigureSummary {
  std::size_t column = 0;
  HeadingMeasure measure = HeadingMeasure::kUnknown;
  /// The figures above zero are kept with the indexes of their rows.
  std::vector<std::pair<std::size_t, int>> figures{};
  /// This counts the cells that hold words in place of a figure.
  std::size_t words = 0;

  int median() const {
    std::vector<int> values;
    std::ranges::transform(figures, std::back_inserter(values),
                           &std::pair<std::size_t, int>::second);
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
  }
  /// Returns true if the figures only number the rows, as 1, 2, 3.
  bool is_serial() const {
    const auto breaks = [](const auto& one, const auto& next) {
      return next.second - 1 != one.second;
    };
    return figures.size() > 2 && figures.front().second == 1 &&
           std::ranges::adjacent_find(figures, breaks) == figures.end();
  }
};

/// Returns the figure that a cell starts with. "1st Foot" and "Company 4" are names, and have none.
std::optional<int> leading_figure(const std::string& cell) {
  const std::size_t start = cell.find_first_not_of("([");
  const std::size_t end = cell.find_first_not_of("0123456789", start);
  const bool may_lead = end != std::string::npos && end > start &&
                        std::string_view{"-/ ,.)]("}.find(cell[end]) != std::string_view::npos;
  const Strings figures = may_lead ? figures_in(cell) : Strings{};
  const std::optional<int> whole = parse_figure(cell);
  return whole || figures.empty() ? whole : parse_figure(figures.front());
}

FigureSummary summarise_figures(const ArmyListTable& table, std::size_t column) {
  FigureSummary candidate{column, measure_of(table.headings.cells[column])};
  for (std::size_t index = 0; index < table.body.rows.size(); ++index) {
    const SheetRow& row = table.body.rows[index];
    const std::string& cell = cell_of(row, column);
    if (cell.empty() || is_staff_type(cell_of(row, table.columns[kType]))) {
      continue;
    }
    // Under a heading that says nothing, "7 Hussars" is likelier to be a name than a strength.
    const bool has_letters = std::ranges::any_of(cell, [](char one) { return one >= 'A'; });
    const std::optional<int> figure =
        has_letters && candidate.measure == HeadingMeasure::kUnknown && !cell.ends_with("men")
            ? parse_figure(cell)
            : leading_figure(cell);
    if (figure > 0) {
      candidate.figures.emplace_back(index, *figure);
    } else if (!figure && !picked_figure(cell, {}).empty()) {
      ++candidate.words;
    }
  }
  return candidate;
}

/// Lists the columns that could hold strengths, with those that are read now first, and then the
/// likeliest.
std::vector<FigureSummary> strength_candidates(const ArmyListTable& table) {
  std::vector<FigureSummary> candidates;
  for (std::size_t column = table.outline_levels; column < table.headings.cells.size(); ++column) {
    const bool is_read = contains(table.strengths, column);
    if (table.has_role(column) && !is_read) {
      continue;
    }
    FigureSummary candidate = summarise_figures(table, column);
    const bool is_other = candidate.measure == HeadingMeasure::kNoStrength ||
                          (candidate.measure == HeadingMeasure::kUnknown && candidate.is_serial() &&
                           column == table.outline_levels);
    if (candidate.figures.size() > candidate.words && (is_read || !is_other)) {
      candidates.push_back(std::move(candidate));
    }
  }
  std::ranges::stable_sort(candidates, std::greater{}, [&table](const FigureSummary& candidate) {
    return std::tuple{contains(table.strengths, candidate.column), candidate.measure,
                      candidate.figures.size(), candidate.median()};
  });
  return candidates;
}

/// Chooses the columns to add up: the likeliest, and those that have the troops that it lacks.
std::vector<FigureSummary> strength_columns(const ArmyListTable& table) {
  std::vector<FigureSummary> chosen;
  std::set<std::size_t> covered;
  for (FigureSummary& candidate : strength_candidates(table)) {
    const auto fresh = std::ranges::count_if(
        candidate.figures, [&](const auto& figure) { return !covered.contains(figure.first); });
    const HeadingMeasure main = chosen.empty() ? HeadingMeasure::kUnknown : chosen.front().measure;
    const bool is_arm =
        candidate.measure == HeadingMeasure::kOneArm || candidate.measure == HeadingMeasure::kGuns;
    const bool is_other_scale = main == HeadingMeasure::kPoints && candidate.median() >= kSurelyMen;
    const bool fills_gaps = 2 * fresh > std::ssize(candidate.figures) ||
                            (fresh > 0 && is_arm && main != HeadingMeasure::kPoints);
    const bool is_other_arm =
        main == HeadingMeasure::kOneArm && candidate.measure == HeadingMeasure::kOneArm;
    if (chosen.empty() || contains(table.strengths, candidate.column) || is_other_arm ||
        (fills_gaps && !is_other_scale && candidate.measure < HeadingMeasure::kTotal) ||
        (fresh == std::ssize(candidate.figures) && !is_other_scale)) {
      for (const auto& [row, figure] : candidate.figures) {
        covered.insert(row);
      }
      chosen.push_back(std::move(candidate));
    }
  }
  return chosen;
}

/// Chooses which of a cell's figures is the strength, counting from 1. On a counter it is the
/// first, and among figures with words it is the largest.
std::optional<int> figure_to_take(const ArmyListTable& table) {
  std::array<std::int64_t, 3> sums{};
  bool has_figures = false;
  for (const SheetRow& row : table.body.rows) {
    for (const std::size_t column : table.strengths) {
      const std::string& cell = cell_of(row, column);
      const Strings figures = parse_figure(cell) ? Strings{} : figures_in(cell);
      has_figures = has_figures || (!figures.empty() && parse_figure(figures.front()));
      const bool has_words = std::ranges::any_of(cell, [](char one) { return one >= 'a'; });
      // To take one figure of "800 foot, 400 horse" would lose troops.
      const auto is_men = [](const std::string& figure) {
        constexpr int kMinMen = 50;
        return parse_figure(figure) >= kMinMen;
      };
      if (has_words && std::ranges::count_if(figures, is_men) > 1) {
        return std::nullopt;
      }
      for (std::size_t index = 0; has_words && index < std::min(figures.size(), sums.size());
           ++index) {
        sums.at(index) += parse_figure(figures[index]).value_or(0);
      }
    }
  }
  return has_figures
             ? std::optional{static_cast<int>(std::ranges::max_element(sums) - sums.begin()) + 1}
             : std::nullopt;
}

/// Picks a round number of men that gives the median unit a few SP.
std::optional<int> men_for_one_sp(const ArmyListTable& table, const ArmyListOptions& options) {
  const std::string heading = table.heading_of(kSp);
  FigureSummary all;
  bool are_men = false;
  for (const SheetRow& row : table.body.rows) {
    const std::string text = strength_text(row, table, options);
    if (const std::optional<int> figure = parse_figure(text);
        figure > 0 && (!table.columns[kUnit] || !cell_of(row, table.columns[kUnit]).empty())) {
      all.figures.emplace_back(0, *figure);
      are_men = are_men || looks_like_men(text, heading) || text.ends_with("men");
    }
  }
  const int median = all.median();
  if (!are_men && (median < kSurelyMen || measure_of(heading) == HeadingMeasure::kPoints)) {
    return std::nullopt;
  }
  for (const int men : {1000, 500, 100, 50, 10}) {
    if (3 * men <= median) {
      return men;
    }
  }
  // One huge figure among small ones is a slip, which no scale would mend.
  return median < kSurelyMen && measure_of(heading) == HeadingMeasure::kPoints ? std::nullopt
                                                                               : std::optional{1};
}

}  // namespace

std::optional<ArmyListOptions> advise_on_strengths(const ArmyListTable& table,
                                                   const ArmyListOptions& options) {
  const Strings headings = texts_of(
      strength_columns(table),
      [&table](const FigureSummary& candidate) { return table.headings.cells[candidate.column]; });
  ArmyListOptions better = options;
  const auto is_new = [&table](const std::string& heading) {
    return !contains(table.strength_headings(), heading);
  };
  if (any_of(headings, is_new)) {
    better.set_strength_headings(headings);
    return better;
  }
  better.sp_figure = options.sp_figure ? options.sp_figure : figure_to_take(table);
  if (better.sp_figure != options.sp_figure) {
    return better;
  }
  better.men_per_sp = options.men_per_sp ? options.men_per_sp : men_for_one_sp(table, options);
  if (better.men_per_sp != options.men_per_sp) {
    // With a scale, another column could be taken for the men.
    if (table_headed_by(table.headings, better).strengths != table.strengths) {
      better.set_strength_headings(table.strength_headings());
    }
    return better;
  }
  return std::nullopt;
}

bool looks_like_men(std::string_view cell, std::string_view heading) {
  const bool may_be_men = may_count_men(heading);
  return (may_be_men || parse_strength(cell, false) ||
          measure_of(heading) != HeadingMeasure::kPoints) &&
         parse_strength(cell, true) >= (may_be_men ? kSurelyMen : limits::kUnitSp + 1);
}

}  // namespace vedette::scenario
