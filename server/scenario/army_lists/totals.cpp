#include "server/scenario/army_lists/totals.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/strengths.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

/// The sum of some rows' figures, and the number of those rows.
struct RowSum {
  std::int64_t figure = 0;
  int rows = 0;

  void add(int more) {
    figure += more;
    ++rows;
  }
};

constexpr const char* kTotalOfThoseBelow =
    "This row's figure is the total of those below it, so it is not counted.";

std::optional<int> figure_of(const ArmyListEntry& entry) {
  return parse_figure(entry.cells[kSp]);
}

TotalWording wording_in(const ArmyListEntry& entry) {
  // A formation with units may be called what it likes.
  const TotalWording formation = total_wording_of(entry.cells[kFormation]);
  const bool is_name = formation == TotalWording::kMentionsTotal &&
                       (!entry.cells[kUnit].empty() || entry.cells[kSp].empty());
  return std::max({is_name ? TotalWording::kNone : formation, total_wording_of(entry.cells[kUnit]),
                   total_wording_of(entry.cells[kType])});
}

bool is_unnamed_figure(const ArmyListEntry& entry) {
  return entry.cells[kUnit].empty() && !entry.cells[kSp].empty();
}

/// A heading whose figure is this near to the sum is taken for a total, with a warning about the
/// difference.
bool is_near(std::int64_t figure, std::int64_t sum) {
  return 5 * figure >= 4 * sum && 4 * figure <= 5 * sum;
}

/// Decides what the figure means in a row that opens a corps or a division and names no unit.
class HeadingFigureResolver {
 public:
  HeadingFigureResolver(std::span<ArmyListEntry> entries, const ArmyListTable& table,
                        ArmyListDiagnostics& diagnostics)
      : entries_(entries),
        diagnostics_(diagnostics),
        formation_level_(formation_level(table)),
        are_formations_levels_(rank_of_level(table.heading_of(kFormation)).has_value()),
        all_(sum_of_units(entries)) {}

  void resolve() && {
    // The lower levels are settled first, so that their totals are not added in.
    for (std::size_t index = entries_.size(); index-- > 0;) {
      if (ArmyListEntry& entry = entries_[index]; entry.opens && is_unnamed_figure(entry)) {
        resolve(entry, members_of(index));
      }
    }
    std::ranges::reverse(totals_);
    for (const auto& [line, figure, sum] : totals_) {
      report(line, figure, sum);
    }
  }

 private:
  /// A heading's figure, and the sum of the units under it.
  struct HeadingTotal {
    int line = 0;
    std::optional<int> figure;
    RowSum sum;
  };

  static RowSum sum_of_units(std::span<const ArmyListEntry> entries) {
    RowSum sum;
    for (const ArmyListEntry& entry : entries) {
      if (!entry.cells[kUnit].empty() && wording_in(entry) == TotalWording::kNone) {
        sum.add(figure_of(entry).value_or(0));
      }
    }
    return sum;
  }

  RowSum members_of(std::size_t index) const {
    const ArmyListEntry& head = entries_[index];
    const auto is_outside = [&head](const ArmyListEntry& entry) {
      return !std::ranges::equal(std::span{entry.path}.first(*head.opens + 1),
                                 std::span{head.path}.first(*head.opens + 1));
    };
    const std::span<ArmyListEntry> rest = entries_.subspan(index + 1);
    return sum_of_units({rest.begin(), std::ranges::find_if(rest, is_outside)});
  }

  void resolve(ArmyListEntry& entry, const RowSum& members) {
    const std::string& name = entry.path[*entry.opens];
    const std::optional<int> figure = figure_of(entry);
    if (total_wording_of(name) != TotalWording::kNone) {
      entry.cells[kUnit] = *entry.opens == formation_level_ ? "" : name;
    } else if (members.rows > 0 && (figure <= 0 || 4 * std::int64_t{*figure} >= members.figure)) {
      totals_.push_back({entry.line, figure, members});
      entry.cells[kType] = entry.cells[kSp] = "";
    } else if (members.rows == 0 && figure && all_.rows > 2 && is_near(*figure, all_.figure)) {
      entry.cells[kUnit] = "Total";
    } else if (*entry.opens != formation_level_ || are_formations_levels_ || members.rows > 0) {
      entry.cells[kUnit] = name;
    }
  }

  void report(int line, std::optional<int> figure, const RowSum& sum) {
    // One row that equals one other shows nothing, unless the list has more such headings.
    if (figure <= 0 || (figure == sum.figure && (sum.rows > 1 || totals_.size() > 1))) {
      diagnostics_.add_warning(line, kTotalOfThoseBelow);
    } else if (is_near(*figure, sum.figure) && sum.rows > 1) {
      diagnostics_.add_warning(line, fmt::format("{} It says {}, but they make {}.",
                                                 kTotalOfThoseBelow, *figure, sum.figure));
    } else {
      diagnostics_.add_problem(
          line,
          fmt::format("This row has a figure of {}, and {} under it with {}. If it is a "
                      "total, delete the figure. If not, give those troops a row of their own.",
                      *figure, count_of(sum.rows, "unit"), sum.figure));
    }
  }

  std::span<ArmyListEntry> entries_;
  ArmyListDiagnostics& diagnostics_;
  std::size_t formation_level_;
  bool are_formations_levels_;
  RowSum all_;
  std::vector<HeadingTotal> totals_;
};

/// Recognises totals and subtotals, by keeping running sums as the rows are read from the top.
class TotalDetector {
 public:
  TotalDetector(bool has_unnamed_subtotals, ArmyListDiagnostics& diagnostics)
      : has_unnamed_subtotals_(has_unnamed_subtotals), diagnostics_(diagnostics) {}

  /// Returns true if the first row of `rest` is a total. A total over its formation is kept as a
  /// heading, without its figure. Small strengths often add up by chance, so a row with a name of
  /// its own only gets a warning.
  bool is_total(std::span<ArmyListEntry> rest) {
    ArmyListEntry& entry = rest.front();
    const std::optional<int> figure = figure_of(entry);
    const bool has_unit = !entry.cells[kUnit].empty();
    const bool looks_like_unit =
        has_unit && !entry.cells[kType].empty() && !rank_of_level(entry.cells[kType]);
    const TotalWording wording = wording_in(entry);
    const bool is_nameless =
        !has_unit || fold_case(entry.cells[kUnit]) == fold_case(entry.cells[kFormation]);
    const RowSum below =
        wording == TotalWording::kNone && starts_formation(entry) ? sum_below(rest) : RowSum{};
    const int rows_below = figure == below.figure ? below.rows : 0;
    if (is_nameless && !looks_like_unit && rows_below > 1) {
      diagnostics_.add_warning(entry.line, kTotalOfThoseBelow);
      entry.cells[kUnit] = entry.cells[kType] = entry.cells[kSp] = "";
      count(entry);
      return false;
    }
    const bool is_labelled_total =
        wording == TotalWording::kIsTotal ||
        (wording == TotalWording::kMentionsTotal && !looks_like_unit && !is_too_small(rest));
    const bool may_total_one =
        is_labelled_total || (!has_unit && has_unnamed_subtotals_ && !starts_formation(entry));
    const bool adds_up = figure && is_sum_above(*figure, may_total_one ? 1 : 2);
    const bool is_implied = adds_up && (wording != TotalWording::kNone || !has_unit);
    if (!is_labelled_total && !is_implied) {
      warn_if_like_total(entry, rows_below, looks_like_unit && !is_nameless ? 3 : 2);
      count(entry);
      return false;
    }
    if (adds_up || !figure) {
      diagnostics_.add_warning(entry.line, "This row is a total, so it is skipped.");
    } else {
      diagnostics_.add_warning(
          entry.line, fmt::format("This row is a total, so it is skipped. It says {}, but the "
                                  "rows above it make {}.",
                                  *figure, (since_total_.rows > 0 ? since_total_ : all_).figure));
    }
    since_total_ = {};
    return true;
  }

 private:
  /// Returns true if the first row is too small to be a total. With nothing above it, it could only
  /// be the total of the others.
  bool is_too_small(std::span<const ArmyListEntry> rest) const {
    const std::optional<int> figure = figure_of(rest.front());
    return !rest.front().cells[kUnit].empty() && figure && all_.rows == 0 &&
           2 * std::int64_t{*figure} < sum_below(rest).figure;
  }

  void warn_if_like_total(const ArmyListEntry& entry, int rows_below, int min_rows) {
    const int figure = figure_of(entry).value_or(0);
    if (figure > 0 && (rows_below >= min_rows || is_sum_above(figure, min_rows))) {
      diagnostics_.add_warning(
          entry.line,
          fmt::format("{} is as strong as the rows {} it together. If it is a total, delete it.",
                      quote(entry.cells[kUnit]), rows_below >= min_rows ? "below" : "above"));
    }
  }

  bool starts_formation(const ArmyListEntry& entry) const {
    return !entry.cells[kFormation].empty() &&
           fold_case(entry.cells[kFormation]) != formation_name_;
  }

  /// Adds up the units of the formation that the first row starts.
  static RowSum sum_below(std::span<const ArmyListEntry> rest) {
    const std::string name = fold_case(rest.front().cells[kFormation]);
    RowSum sum;
    for (const ArmyListEntry& entry :
         rest.subspan(1, std::min<std::size_t>(rest.size() - 1, limits::kUnits))) {
      if (!entry.cells[kFormation].empty() && fold_case(entry.cells[kFormation]) != name) {
        break;
      }
      sum.add(wording_in(entry) == TotalWording::kNone ? figure_of(entry).value_or(0) : 0);
    }
    return sum;
  }

  bool is_sum_above(int figure, int min_rows) const {
    return any_of(std::array{since_total_, group_, formation_, parent_, all_},
                  [&](const RowSum& sum) { return sum.figure == figure && sum.rows >= min_rows; });
  }

  void count(const ArmyListEntry& entry) {
    if (starts_formation(entry)) {
      formation_name_ = fold_case(entry.cells[kFormation]);
      formation_ = {};
    }
    if (entry.opens) {
      group_ = {};
    }
    if (std::exchange(parent_name_, entry.parent) != entry.parent) {
      parent_ = {};
    }
    if (const std::optional<int> figure = figure_of(entry); figure > 0) {
      for (RowSum* sum : {&since_total_, &group_, &formation_, &parent_, &all_}) {
        sum->add(*figure);
      }
    }
  }

  bool has_unnamed_subtotals_;
  ArmyListDiagnostics& diagnostics_;
  std::string formation_name_;
  std::string parent_name_;
  RowSum since_total_;
  /// This sum covers the rows since any level last changed.
  RowSum group_;
  RowSum formation_;
  RowSum parent_;
  RowSum all_;
};

}  // namespace

void drop_totals(std::vector<ArmyListEntry>& entries, const ArmyListTable& table,
                 ArmyListDiagnostics& diagnostics) {
  HeadingFigureResolver{entries, table, diagnostics}.resolve();
  TotalDetector detector{std::ranges::count_if(entries, is_unnamed_figure) > 1, diagnostics};
  std::vector<ArmyListEntry> kept;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (!detector.is_total(std::span{entries}.subspan(index))) {
      kept.push_back(entries[index]);
    }
  }
  entries = std::move(kept);
}

}  // namespace vedette::scenario
