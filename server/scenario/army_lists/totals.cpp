#include "server/scenario/army_lists/totals.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/terms/repeated.h"
#include "server/scenario/army_lists/strengths.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

struct Sum {
  std::int64_t figure = 0;
  int rows = 0;

  void add(int more) {
    figure += more;
    ++rows;
  }
};

constexpr const char* kTotalOfThoseBelow =
    "This row's figure is the total of those below it, so it is not counted.";

std::optional<int> figure_of(const SheetEntry& entry) {
  return parse_figure(entry.cells[kSp]);
}

TotalWording wording_in(const SheetEntry& entry) {
  // A formation with units may be called what it likes.
  const TotalWording formation = total_wording_of(entry.cells[kFormation]);
  const bool is_name = formation == TotalWording::kMentionsTotal &&
                       (!entry.cells[kUnit].empty() || entry.cells[kSp].empty());
  return std::max({is_name ? TotalWording::kNone : formation, total_wording_of(entry.cells[kUnit]),
                   total_wording_of(entry.cells[kType])});
}

bool is_unnamed_figure(const SheetEntry& entry) {
  return entry.cells[kUnit].empty() && !entry.cells[kSp].empty();
}

/// A heading whose figure is this near to the sum is taken for a total, with a word on the
/// difference.
bool is_near(std::int64_t figure, std::int64_t sum) {
  return 5 * figure >= 4 * sum && 4 * figure <= 5 * sum;
}

/// Decides what the figure means in a row that opens a corps or a division and names no unit.
class HeadingFigures {
 public:
  HeadingFigures(std::span<SheetEntry> entries, const SheetTable& table,
                 ListDiagnostics& diagnostics)
      : entries_(entries),
        diagnostics_(diagnostics),
        formation_level_(formation_level(table)),
        are_formations_levels_(rank_of_level(table.heading_of(kFormation)).has_value()),
        all_(sum_of_units(entries)) {}

  void settle() && {
    // The lower levels are settled first, so that their totals are not added in.
    for (std::size_t index = entries_.size(); index-- > 0;) {
      if (SheetEntry& entry = entries_[index]; entry.opens && is_unnamed_figure(entry)) {
        settle(entry, members_of(index));
      }
    }
    std::ranges::reverse(totals_);
    for (const auto& [line, figure, sum] : totals_) {
      report(line, figure, sum);
    }
  }

 private:
  struct HeadingTotal {
    int line = 0;
    std::optional<int> figure;
    Sum sum;
  };

  static Sum sum_of_units(std::span<const SheetEntry> entries) {
    Sum sum;
    for (const SheetEntry& entry : entries) {
      if (!entry.cells[kUnit].empty() && wording_in(entry) == TotalWording::kNone) {
        sum.add(figure_of(entry).value_or(0));
      }
    }
    return sum;
  }

  Sum members_of(std::size_t index) const {
    const SheetEntry& head = entries_[index];
    const auto is_outside = [&head](const SheetEntry& entry) {
      return !std::ranges::equal(std::span{entry.path}.first(*head.opens + 1),
                                 std::span{head.path}.first(*head.opens + 1));
    };
    const std::span<SheetEntry> rest = entries_.subspan(index + 1);
    return sum_of_units({rest.begin(), std::ranges::find_if(rest, is_outside)});
  }

  void settle(SheetEntry& entry, const Sum& members) {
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

  void report(int line, std::optional<int> figure, const Sum& sum) {
    // One row that equals one other shows nothing, unless the list has more such headings.
    if (figure <= 0 || (figure == sum.figure && (sum.rows > 1 || totals_.size() > 1))) {
      diagnostics_.warn(line, kTotalOfThoseBelow);
    } else if (is_near(*figure, sum.figure) && sum.rows > 1) {
      diagnostics_.warn(line, fmt::format("{} It says {}, but they make {}.", kTotalOfThoseBelow,
                                          *figure, sum.figure));
    } else {
      diagnostics_.complain(
          line,
          fmt::format("This row has a figure of {}, and {} under it with {}. If it is a "
                      "total, delete the figure. If not, give those troops a row of their own.",
                      *figure, count_of(sum.rows, "unit"), sum.figure));
    }
  }

  std::span<SheetEntry> entries_;
  ListDiagnostics& diagnostics_;
  std::size_t formation_level_;
  bool are_formations_levels_;
  Sum all_;
  std::vector<HeadingTotal> totals_;
};

class Adder {
 public:
  Adder(bool has_unnamed_subtotals, ListDiagnostics& diagnostics)
      : has_unnamed_subtotals_(has_unnamed_subtotals), diagnostics_(diagnostics) {}

  /// `rest` starts with the row. It may be left as its formation's heading, without its figure.
  /// Small strengths often add up by chance, so a row with a name of its own is only doubted.
  bool is_total(std::span<SheetEntry> rest) {
    SheetEntry& entry = rest.front();
    const std::optional<int> figure = figure_of(entry);
    const bool has_unit = !entry.cells[kUnit].empty();
    const bool looks_like_unit =
        has_unit && !entry.cells[kType].empty() && !rank_of_level(entry.cells[kType]);
    const TotalWording wording = wording_in(entry);
    const bool is_nameless =
        !has_unit || fold_case(entry.cells[kUnit]) == fold_case(entry.cells[kFormation]);
    const Sum below =
        wording == TotalWording::kNone && starts_formation(entry) ? sum_below(rest) : Sum{};
    const int rows_below = figure == below.figure ? below.rows : 0;
    if (is_nameless && !looks_like_unit && rows_below > 1) {
      diagnostics_.warn(entry.line, kTotalOfThoseBelow);
      entry.cells[kUnit] = entry.cells[kType] = entry.cells[kSp] = "";
      count(entry);
      return false;
    }
    const bool is_told_so =
        wording == TotalWording::kIsTotal ||
        (wording == TotalWording::kMentionsTotal && !looks_like_unit && !is_too_small(rest));
    const bool may_total_one =
        is_told_so || (!has_unit && has_unnamed_subtotals_ && !starts_formation(entry));
    const bool adds_up = figure && is_sum_above(*figure, may_total_one ? 1 : 2);
    const bool is_implied = adds_up && (wording != TotalWording::kNone || !has_unit);
    if (!is_told_so && !is_implied) {
      doubt(entry, rows_below, looks_like_unit && !is_nameless ? 3 : 2);
      count(entry);
      return false;
    }
    if (adds_up || !figure) {
      diagnostics_.warn(entry.line, "This row is a total, so it is skipped.");
    } else {
      diagnostics_.warn(entry.line,
                        fmt::format("This row is a total, so it is skipped. It says {}, but the "
                                    "rows above it make {}.",
                                    *figure, (since_total_.rows > 0 ? since_total_ : all_).figure));
    }
    since_total_ = {};
    return true;
  }

 private:
  /// With nothing above it, the first of these rows could only be the total of the others.
  bool is_too_small(std::span<const SheetEntry> rest) const {
    const std::optional<int> figure = figure_of(rest.front());
    return !rest.front().cells[kUnit].empty() && figure && all_.rows == 0 &&
           2 * std::int64_t{*figure} < sum_below(rest).figure;
  }

  void doubt(const SheetEntry& entry, int rows_below, int least_rows) {
    const int figure = figure_of(entry).value_or(0);
    if (figure > 0 && (rows_below >= least_rows || is_sum_above(figure, least_rows))) {
      diagnostics_.warn(
          entry.line,
          fmt::format("{} is as strong as the rows {} it together. If it is a total, delete it.",
                      quote(entry.cells[kUnit]), rows_below >= least_rows ? "below" : "above"));
    }
  }

  bool starts_formation(const SheetEntry& entry) const {
    return !entry.cells[kFormation].empty() &&
           fold_case(entry.cells[kFormation]) != formation_name_;
  }

  /// The units of the formation that the first row starts.
  static Sum sum_below(std::span<const SheetEntry> rest) {
    const std::string name = fold_case(rest.front().cells[kFormation]);
    Sum sum;
    for (const SheetEntry& entry :
         rest.subspan(1, std::min<std::size_t>(rest.size() - 1, limits::kUnits))) {
      if (!entry.cells[kFormation].empty() && fold_case(entry.cells[kFormation]) != name) {
        break;
      }
      sum.add(wording_in(entry) == TotalWording::kNone ? figure_of(entry).value_or(0) : 0);
    }
    return sum;
  }

  bool is_sum_above(int figure, int least_rows) const {
    return any_of(std::array{since_total_, group_, formation_, parent_, all_},
                  [&](const Sum& sum) { return sum.figure == figure && sum.rows >= least_rows; });
  }

  void count(const SheetEntry& entry) {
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
      for (Sum* sum : {&since_total_, &group_, &formation_, &parent_, &all_}) {
        sum->add(*figure);
      }
    }
  }

  bool has_unnamed_subtotals_;
  ListDiagnostics& diagnostics_;
  std::string formation_name_;
  std::string parent_name_;
  Sum since_total_;
  /// This is of the rows since any level last changed.
  Sum group_;
  Sum formation_;
  Sum parent_;
  Sum all_;
};

}  // namespace

void drop_totals(std::vector<SheetEntry>& entries, const SheetTable& table,
                 ListDiagnostics& diagnostics) {
  HeadingFigures{entries, table, diagnostics}.settle();
  Adder adder{std::ranges::count_if(entries, is_unnamed_figure) > 1, diagnostics};
  std::vector<SheetEntry> kept;
  for (std::size_t place = 0; place < entries.size(); ++place) {
    if (!adder.is_total(std::span{entries}.subspan(place))) {
      kept.push_back(entries[place]);
    }
  }
  entries = std::move(kept);
}

}  // namespace vedette::scenario
