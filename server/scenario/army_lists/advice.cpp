#include "server/scenario/army_lists/advice.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <tuple>

#include "common/base/limits.h"
#include "common/terms/repeated.h"
#include "server/scenario/army_lists/strengths.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

/// A heading suggests one of these, which run from the least likely strength to the likeliest.
enum class Measure : std::uint8_t { kNoStrength, kGuns, kUnknown, kOneArm, kTotal, kMen, kPoints };

Measure measure_of(std::string_view heading) {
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
  for (const auto& [words, measure] :
       std::initializer_list<std::pair<Vocabulary, Measure>>{{kLosses, Measure::kNoStrength},
                                                             {kPointWords, Measure::kPoints},
                                                             {kArms, Measure::kOneArm},
                                                             {kHeads, Measure::kMen},
                                                             {kGunWords, Measure::kGuns},
                                                             {kOthers, Measure::kNoStrength}}) {
    if (has_word(heading, words)) {
      return measure;
    }
  }
  return total_wording_of(heading) == TotalWording::kNone ? Measure::kUnknown : Measure::kTotal;
}

/// This is what a column holds, when it is read for strengths.
struct FigureColumn {
  std::size_t place = 0;
  Measure measure = Measure::kUnknown;
  /// The figures above zero are kept with the indexes of their rows.
  std::vector<std::pair<std::size_t, int>> figures{};
  std::size_t words = 0;

  int median() const {
    std::vector<int> values;
    std::ranges::transform(figures, std::back_inserter(values),
                           &std::pair<std::size_t, int>::second);
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
  }
  /// Rows are often numbered.
  bool is_serial() const {
    const auto breaks = [](const auto& one, const auto& next) {
      return next.second - 1 != one.second;
    };
    return figures.size() > 2 && figures.front().second == 1 &&
           std::ranges::adjacent_find(figures, breaks) == figures.end();
  }
};

/// "1st Foot" and "Company 4" have figures in them, but are names.
std::optional<int> leading_figure(const std::string& cell) {
  const std::size_t start = cell.find_first_not_of("([");
  const std::size_t end = cell.find_first_not_of("0123456789", start);
  const bool may_lead = end != std::string::npos && end > start &&
                        std::string_view{"-/ ,.)]("}.find(cell[end]) != std::string_view::npos;
  const Strings figures = may_lead ? figures_in(cell) : Strings{};
  const std::optional<int> whole = parse_figure(cell);
  return whole || figures.empty() ? whole : parse_figure(figures.front());
}

FigureColumn figure_column(const SheetTable& table, std::size_t place) {
  FigureColumn column{place, measure_of(table.headings.cells[place])};
  for (std::size_t index = 0; index < table.body.rows.size(); ++index) {
    const SheetRow& row = table.body.rows[index];
    const std::string& cell = cell_of(row, place);
    if (cell.empty() || is_staff_type(cell_of(row, table.places[kType]))) {
      continue;
    }
    // Under a heading that says nothing, "7 Hussars" is likelier to be a name than a strength.
    const bool has_letters = std::ranges::any_of(cell, [](char one) { return one >= 'A'; });
    const std::optional<int> figure =
        has_letters && column.measure == Measure::kUnknown && !cell.ends_with("men")
            ? parse_figure(cell)
            : leading_figure(cell);
    if (figure > 0) {
      column.figures.emplace_back(index, *figure);
    } else if (!figure && !picked_figure(cell, {}).empty()) {
      ++column.words;
    }
  }
  return column;
}

/// Lists the columns that could hold strengths, with those that are read now first, and then the
/// likeliest.
std::vector<FigureColumn> strength_candidates(const SheetTable& table) {
  std::vector<FigureColumn> columns;
  for (std::size_t place = table.outline_levels; place < table.headings.cells.size(); ++place) {
    const bool is_read = contains(table.strengths, place);
    if (table.reads(place) && !is_read) {
      continue;
    }
    FigureColumn column = figure_column(table, place);
    const bool is_other = column.measure == Measure::kNoStrength ||
                          (column.measure == Measure::kUnknown && column.is_serial() &&
                           place == table.outline_levels);
    if (column.figures.size() > column.words && (is_read || !is_other)) {
      columns.push_back(std::move(column));
    }
  }
  std::ranges::stable_sort(columns, std::greater{}, [&table](const FigureColumn& column) {
    return std::tuple{contains(table.strengths, column.place), column.measure,
                      column.figures.size(), column.median()};
  });
  return columns;
}

/// The likeliest column is joined by those that have the troops that it lacks.
std::vector<FigureColumn> strength_columns(const SheetTable& table) {
  std::vector<FigureColumn> chosen;
  std::set<std::size_t> covered;
  for (FigureColumn& column : strength_candidates(table)) {
    const auto fresh = std::ranges::count_if(
        column.figures, [&](const auto& figure) { return !covered.contains(figure.first); });
    const Measure main = chosen.empty() ? Measure::kUnknown : chosen.front().measure;
    const bool is_arm = column.measure == Measure::kOneArm || column.measure == Measure::kGuns;
    const bool is_other_scale = main == Measure::kPoints && column.median() >= kSurelyMen;
    const bool fills_gaps =
        2 * fresh > std::ssize(column.figures) || (fresh > 0 && is_arm && main != Measure::kPoints);
    const bool is_other_arm = main == Measure::kOneArm && column.measure == Measure::kOneArm;
    if (chosen.empty() || contains(table.strengths, column.place) || is_other_arm ||
        (fills_gaps && !is_other_scale && column.measure < Measure::kTotal) ||
        (fresh == std::ssize(column.figures) && !is_other_scale)) {
      for (const auto& [row, figure] : column.figures) {
        covered.insert(row);
      }
      chosen.push_back(std::move(column));
    }
  }
  return chosen;
}

/// A counter's first figure is its strength. Among figures with words, the men are the largest.
std::optional<int> figure_to_take(const SheetTable& table) {
  std::array<std::int64_t, 3> sums{};
  bool has_figures = false;
  for (const SheetRow& row : table.body.rows) {
    for (const std::size_t place : table.strengths) {
      const std::string& cell = cell_of(row, place);
      const Strings figures = parse_figure(cell) ? Strings{} : figures_in(cell);
      has_figures = has_figures || (!figures.empty() && parse_figure(figures.front()));
      const bool has_words = std::ranges::any_of(cell, [](char one) { return one >= 'a'; });
      // To take one figure of "800 foot, 400 horse" would lose troops.
      const auto is_men = [](const std::string& figure) {
        constexpr int kFewestMen = 50;
        return parse_figure(figure) >= kFewestMen;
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

/// Picks a round number that gives the usual unit a few SP.
std::optional<int> men_for_one_sp(const SheetTable& table, const SheetOptions& options) {
  const std::string heading = table.heading_of(kSp);
  FigureColumn all;
  bool are_men = false;
  for (const SheetRow& row : table.body.rows) {
    const std::string text = strength_text(row, table, options);
    if (const std::optional<int> figure = parse_figure(text);
        figure > 0 && (!table.places[kUnit] || !cell_of(row, table.places[kUnit]).empty())) {
      all.figures.emplace_back(0, *figure);
      are_men = are_men || looks_like_men(text, heading) || text.ends_with("men");
    }
  }
  const int median = all.median();
  if (!are_men && (median < kSurelyMen || measure_of(heading) == Measure::kPoints)) {
    return std::nullopt;
  }
  for (const int men : {1000, 500, 100, 50, 10}) {
    if (3 * men <= median) {
      return men;
    }
  }
  // One huge figure among small ones is a slip, which no scale would mend.
  return median < kSurelyMen && measure_of(heading) == Measure::kPoints ? std::nullopt
                                                                        : std::optional{1};
}

/// This is what a column holds, when it is read for names.
struct NameColumn {
  std::size_t place = 0;
  /// These count the rows with a strength that have a name here, and their different names.
  std::size_t filled = 0;
  std::size_t distinct = 0;
  /// Each name's rows are together, as a formation's are.
  bool is_grouped = false;
};

NameColumn name_column(const SheetTable& table, std::size_t place, std::size_t units) {
  NameColumn column{place};
  std::set<std::string_view> names;
  std::size_t runs = 0;
  std::string_view above;
  bool starts_at_top = true;
  for (const SheetRow& row : table.body.rows) {
    const std::string& cell = cell_of(row, place);
    const bool is_unit = !cell_of(row, table.places[kSp]).empty();
    if (!cell.empty()) {
      runs += std::exchange(above, cell) == cell ? 0U : 1U;
      names.insert(cell);
      column.filled += is_unit ? 1U : 0U;
    }
    starts_at_top = starts_at_top && (!is_unit || !above.empty());
  }
  column.distinct = names.size();
  column.is_grouped = starts_at_top && runs == names.size() && runs < units;
  return column;
}

/// Lists from the left the unread columns that could name formations or units.
std::vector<NameColumn> name_candidates(const SheetTable& table, std::size_t units) {
  constexpr auto kDetails = std::to_array<std::string_view>(
      {"commander", "commanders",  "captain", "colonel", "officer",  "co",     "leader",
       "general",   "notes",       "note",    "remarks", "comments", "source", "fate",
       "class",     "rate",        "grade",   "morale",  "training", "weapon", "weapons",
       "nation",    "nationality", "country", "state",   "county",   "origin", "rank"});
  constexpr auto kArmNames =
      std::to_array<std::string_view>({"infantry", "cavalry", "artillery", "inf", "cav", "art",
                                       "infanterie", "kavallerie", "cavalerie", "artillerie"});
  std::vector<NameColumn> columns;
  for (std::size_t place = 0; place < table.headings.cells.size(); ++place) {
    if (table.reads(place) || has_word(table.headings.cells[place], kDetails)) {
      continue;
    }
    const auto is_name = [&](const SheetRow& row) {
      const std::string& cell = cell_of(row, place);
      return !cell.empty() && !parse_figure(cell) && !contains(kArmNames, name_key(cell));
    };
    const NameColumn column = name_column(table, place, units);
    if (const auto names =
            static_cast<std::size_t>(std::ranges::count_if(table.body.rows, is_name));
        names > 0 && 2 * names > column.filled) {
      columns.push_back(column);
    }
  }
  return columns;
}

class NameAdviser {
 public:
  NameAdviser(const SheetTable& table, SheetOptions options)
      : table_(table),
        options_(std::move(options)),
        units_(static_cast<std::size_t>(std::ranges::count_if(
            table.body.rows,
            [&table](const SheetRow& row) { return !cell_of(row, table.places[kSp]).empty(); }))),
        candidates_(name_candidates(table, units_)) {}

  std::optional<SheetOptions> advise() && {
    if (table_.places[kUnit]) {
      choose(kFormation, formation_beside(*table_.places[kUnit]));
    } else if (!choose_unit()) {
      return std::nullopt;
    }
    return std::move(options_);
  }

 private:
  void choose(Column column, std::size_t place) {
    options_.headings.at(column) = table_.headings.cells[place];
  }

  /// Failing any column that groups the rows, each row is a formation of one unit.
  std::size_t formation_beside(std::size_t unit) const {
    const NameColumn* best = nullptr;
    const auto promise = [unit](const NameColumn& one) {
      return std::tuple{one.is_grouped && one.distinct > 1, one.place < unit};
    };
    for (const NameColumn& column : candidates_) {
      if (promise(column) > (best == nullptr ? std::tuple{false, false} : promise(*best))) {
        best = &column;
      }
    }
    return best == nullptr ? unit : best->place;
  }

  bool choose_unit() {
    std::vector<NameColumn> likely = candidates_;
    std::erase_if(likely, [this](const NameColumn& one) { return 2 * one.filled <= units_; });
    if (likely.empty()) {
      return choose_unit_among_read();
    }
    const std::size_t most = std::ranges::max(likely, {}, &NameColumn::distinct).distinct;
    const bool has_ungrouped = !std::ranges::all_of(likely, &NameColumn::is_grouped);
    std::erase_if(likely, [&](const NameColumn& one) {
      return 2 * one.distinct < most || (one.is_grouped && has_ungrouped && one.distinct < most);
    });
    const bool has_groups = table_.places[kFormation] || units_ < table_.body.rows.size() ||
                            std::ranges::any_of(candidates_, &NameColumn::is_grouped);
    // Where nothing groups the rows, the first of two columns of names is the formations'.
    choose(kUnit, likely[!has_groups && likely.size() > 1 ? 1 : 0].place);
    return true;
  }

  /// Units may be known only by their own formation's name, their commander or their type.
  bool choose_unit_among_read() {
    const std::optional<std::size_t> formation = table_.places[kFormation];
    const bool are_single = formation && name_column(table_, *formation, units_).distinct >= units_;
    const auto names_units = [&](Column column) {
      const std::optional<std::size_t> place = table_.places.at(column);
      return place && (column == kFormation ||
                       (!are_single && name_column(table_, *place, units_).filled == units_));
    };
    constexpr std::array kStandIns{kCommander, kType, kFormation};
    const auto* const column = std::ranges::find_if(kStandIns, names_units);
    if (column == kStandIns.end()) {
      return false;
    }
    choose(kUnit, table_.places.at(*column).value());
    if (*column != kCommander) {
      choose(*column, table_.places.at(*column).value());
    }
    return true;
  }

  const SheetTable& table_;
  SheetOptions options_;
  /// This is the number of rows that have a strength.
  std::size_t units_;
  std::vector<NameColumn> candidates_;
};

}  // namespace

std::optional<SheetOptions> advise_on_missing_columns(const SheetTable& table,
                                                      const SheetOptions& options) {
  // Sections are known by their figures, so those must be right before names are looked at.
  const std::optional<SheetOptions> strengths = advise_on_strengths(table, options);
  return strengths || !table.places[kSp] ? strengths : NameAdviser{table, options}.advise();
}

std::optional<SheetOptions> advise_on_strengths(const SheetTable& table,
                                                const SheetOptions& options) {
  const Strings headings = texts_of(strength_columns(table), [&table](const FigureColumn& column) {
    return table.headings.cells[column.place];
  });
  SheetOptions better = options;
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
  return (may_be_men || parse_strength(cell, false) || measure_of(heading) != Measure::kPoints) &&
         parse_strength(cell, true) >= (may_be_men ? kSurelyMen : limits::kUnitSp + 1);
}

}  // namespace vedette::scenario
