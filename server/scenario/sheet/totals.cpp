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
      std::to_array<std::string_view>({"total", "totals", "subtotal", "subtotals"});
  // Any of these could be a unit's name.
  constexpr auto kLikeWords = std::to_array<std::string_view>(
      {"sum", "summe", "gesamt", "totale", "totaal", "suma", "razem"});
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
    return contains(kLikeWords, trim(text)) ? Wording::kMentionsTotal : Wording::kOther;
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
  Adder(bool is_in_men, const SheetRemarks& remarks) : is_in_men_(is_in_men), remarks_(remarks) {}

  /// `rest` starts with the row. It may be left as its formation's heading, without its figure.
  /// Small strengths often add up by chance, so a row with a name of its own is only doubted.
  bool is_total(std::span<SheetEntry> rest) {
    SheetEntry& entry = rest.front();
    const std::optional<int> figure = figure_of(entry);
    const bool has_unit = !entry.cells[kUnit].empty();
    const bool looks_like_unit =
        has_unit && !entry.cells[kType].empty() && !is_level(entry.cells[kType]);
    const Wording wording = wording_in(entry);
    const bool is_nameless =
        !has_unit || fold_case(entry.cells[kUnit]) == fold_case(entry.cells[kFormation]);
    const Sum below =
        wording == Wording::kOther && starts_formation(entry) ? sum_below(rest) : Sum{};
    const int rows_below = figure == below.figure ? below.rows : 0;
    if (is_nameless && !looks_like_unit && rows_below > (has_unit ? 1 : 0)) {
      remarks_.warn(entry.line,
                    "This row's figure is the total of those below it, so it is not counted.");
      entry.cells[kUnit] = entry.cells[kType] = entry.cells[kSp] = "";
      count(entry);
      return false;
    }
    const bool is_told_so =
        wording == Wording::kIsTotal || (wording == Wording::kMentionsTotal && !looks_like_unit);
    const bool adds_up = figure && is_sum_above(*figure, has_unit && !is_told_so ? 2 : 1);
    const bool is_implied = adds_up && (wording != Wording::kOther || !has_unit);
    if (!is_told_so && !is_implied) {
      doubt(entry, rows_below, looks_like_unit && !is_nameless ? 3 : 2);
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
  void doubt(const SheetEntry& entry, int rows_below, int least_rows) const {
    const int figure = figure_of(entry).value_or(0);
    if (figure > 0 && (rows_below >= least_rows || is_sum_above(figure, least_rows))) {
      remarks_.warn(
          entry.line,
          fmt::format("{} is as strong as the rows {} it together. If it is a total, delete it.",
                      quote(entry.cells[kUnit]), rows_below >= least_rows ? "below" : "above"));
    }
  }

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

void drop_totals(std::vector<SheetEntry>& entries, bool is_in_men, const SheetRemarks& remarks) {
  Adder adder{is_in_men, remarks};
  std::vector<SheetEntry> kept;
  for (std::size_t place = 0; place < entries.size(); ++place) {
    if (!adder.is_total(std::span{entries}.subspan(place))) {
      kept.push_back(entries[place]);
    }
  }
  entries = std::move(kept);
}

}  // namespace vedette::scenario
