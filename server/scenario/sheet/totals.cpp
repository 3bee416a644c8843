#include "server/scenario/sheet/totals.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/terms/repeated.h"
#include "server/scenario/sheet/strengths.h"

namespace vedette::scenario {
namespace {

enum class Wording : std::uint8_t { kOther, kMentionsTotal, kIsTotal };

Wording wording_of(const std::string& cell) {
  constexpr auto kTotalWords =
      std::to_array<std::string_view>({"total", "totals", "subtotal", "subtotals", "sum"});
  constexpr auto kFillers =
      std::to_array<std::string_view>({"", "sub", "grand", "sp", "men", "strength"});
  std::string text = fold_case(cell);
  std::ranges::replace_if(
      text,
      [](char mark) { return std::string_view{"-:.()*="}.find(mark) != std::string_view::npos; },
      ' ');
  const Lines words = split(text, ' ');
  const auto is_total = [&](const std::string& word) { return contains(kTotalWords, word); };
  if (!any_of(words, is_total)) {
    return Wording::kOther;
  }
  return any_of(
             words,
             [&](const std::string& word) { return !is_total(word) && !contains(kFillers, word); })
             ? Wording::kMentionsTotal
             : Wording::kIsTotal;
}

struct Sum {
  std::int64_t figure = 0;
  int rows = 0;

  void add(int more) {
    figure += more;
    ++rows;
  }
};

class Adder {
 public:
  Adder(const SheetTable& table, bool is_in_men, const SheetRemarks& remarks)
      : has_types_(table.places[kType].has_value()), is_in_men_(is_in_men), remarks_(remarks) {}

  /// `rest` starts with the row. It may be left as its formation's heading, without its figure.
  bool is_total(std::span<SheetEntry> rest) {
    SheetEntry& entry = rest.front();
    const std::optional<int> figure = figure_of(entry);
    const bool has_unit = !entry.cells[kUnit].empty();
    const bool looks_like_unit = has_unit && !entry.cells[kType].empty();
    const Wording wording = wording_in(entry);
    const bool is_heading =
        wording == Wording::kOther && starts_formation(entry) &&
        (!has_unit || fold_case(entry.cells[kUnit]) == fold_case(entry.cells[kFormation]));
    if (const Sum below = is_heading ? sum_below(rest) : Sum{};
        below.rows > (has_unit ? 1 : 0) && figure == below.figure) {
      remarks_.warn(entry.line,
                    "This row's figure is the total of those below it, so it is not counted.");
      entry.cells[kUnit] = entry.cells[kType] = entry.cells[kSp] = "";
      count(entry);
      return false;
    }
    const bool is_told_so =
        wording == Wording::kIsTotal || (wording == Wording::kMentionsTotal && !looks_like_unit);
    const bool could_be =
        wording != Wording::kOther || !has_unit || (has_types_ && !looks_like_unit);
    const bool adds_up = figure && is_sum_above(*figure, has_unit && !is_told_so ? 2 : 1);
    if (!is_told_so && !(could_be && adds_up)) {
      if (adds_up && is_sum_above(*figure, 3) && *figure > 0) {
        remarks_.warn(
            entry.line,
            fmt::format(
                "{} is as strong as all the rows above it together. If it is a total, delete it.",
                quote(entry.cells[kUnit])));
      }
      count(entry);
      return false;
    }
    remarks_.warn(entry.line,
                  adds_up || !figure
                      ? "This row is a total, so it is skipped."
                      : fmt::format("This row is a total, so it is skipped. It says {}, but the "
                                    "rows above it make {}.",
                                    *figure, (since_total_.rows > 0 ? since_total_ : all_).figure));
    since_total_ = {};
    return true;
  }

 private:
  std::optional<int> figure_of(const SheetEntry& entry) const {
    return parse_strength(entry.cells[kSp], is_in_men_);
  }

  static Wording wording_in(const SheetEntry& entry) {
    // A formation with units may be called what it likes.
    const Wording formation = wording_of(entry.cells[kFormation]);
    const bool is_name = formation == Wording::kMentionsTotal &&
                         (!entry.cells[kUnit].empty() || entry.cells[kSp].empty());
    return std::max({is_name ? Wording::kOther : formation, wording_of(entry.cells[kUnit]),
                     wording_of(entry.cells[kType])});
  }

  bool starts_formation(const SheetEntry& entry) const {
    return !entry.cells[kFormation].empty() &&
           fold_case(entry.cells[kFormation]) != formation_name_;
  }

  /// The units of the formation that the first row starts.
  Sum sum_below(std::span<const SheetEntry> rest) const {
    const std::string name = fold_case(rest.front().cells[kFormation]);
    Sum sum;
    for (const SheetEntry& entry :
         rest.subspan(1, std::min<std::size_t>(rest.size() - 1, limits::kUnits))) {
      if (!entry.cells[kFormation].empty() && fold_case(entry.cells[kFormation]) != name) {
        break;
      }
      sum.add(wording_in(entry) == Wording::kOther ? figure_of(entry).value_or(0) : 0);
    }
    return sum;
  }

  bool is_sum_above(int figure, int least_rows) const {
    return any_of(std::array{since_total_, formation_, parent_, all_},
                  [&](const Sum& sum) { return sum.figure == figure && sum.rows >= least_rows; });
  }

  void count(const SheetEntry& entry) {
    if (starts_formation(entry)) {
      formation_name_ = fold_case(entry.cells[kFormation]);
      formation_ = {};
    }
    if (std::exchange(parent_name_, entry.parent) != entry.parent) {
      parent_ = {};
    }
    if (const std::optional<int> figure = figure_of(entry)) {
      for (Sum* sum : {&since_total_, &formation_, &parent_, &all_}) {
        sum->add(*figure);
      }
    }
  }

  bool has_types_;
  bool is_in_men_;
  const SheetRemarks& remarks_;
  std::string formation_name_;
  std::string parent_name_;
  Sum since_total_;
  Sum formation_;
  Sum parent_;
  Sum all_;
};

}  // namespace

void drop_totals(std::vector<SheetEntry>& entries, const SheetTable& table, bool is_in_men,
                 const SheetRemarks& remarks) {
  Adder adder{table, is_in_men, remarks};
  std::vector<SheetEntry> kept;
  for (std::size_t place = 0; place < entries.size(); ++place) {
    if (!adder.is_total(std::span{entries}.subspan(place))) {
      kept.push_back(entries[place]);
    }
  }
  entries = std::move(kept);
}

}  // namespace vedette::scenario
