#include "server/scenario/army_lists/unit_strengths.h"

#include <algorithm>
#include <set>

#include "common/base/limits.h"
#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/strength_advice.h"
#include "server/scenario/army_lists/strengths.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

constexpr const char* kSkipAdvice =
    R"(To leave out all such rows, add skip_no_strength = true beside "roster".)";

/// Turns the entries' strengths into SP, and advises better options where they cannot be read.
class StrengthReader {
 public:
  StrengthReader(const ArmyListTable& table, const ArmyListOptions& options,
                 ArmyListDiagnostics& diagnostics)
      : table_(table),
        options_(options),
        diagnostics_(diagnostics),
        heading_(table.heading_of(kSp)),
        headings_(list_of(texts_of(table.strength_headings(), quote), "or")),
        better_(advise_on_strengths(table, options)) {
    if (better_) {
      std::ranges::copy_if(table_headed_by(table.headings, *better_).strengths,
                           std::back_inserter(unread_),
                           [&table](std::size_t column) { return !table.has_role(column); });
    }
  }

  void read(std::span<ArmyListEntry> entries) {
    std::vector<ArmyListEntry*> lacking;
    std::set<std::string> formations;
    std::size_t units = 0;
    for (ArmyListEntry& entry : entries) {
      formations.insert(entry.cells[kFormation]);
      if (entry.cells[kUnit].empty() && entry.cells[kSp].empty()) {
        continue;
      }
      ++units;
      if (!entry.cells[kSp].empty() && parse_figure(entry.cells[kSp]) != 0) {
        entry.sp = sp_of(entry);
      } else if (is_staff_type(entry.cells[kType])) {
        entry.sp = 0;
      } else {
        lacking.push_back(&entry);
      }
    }
    formations.erase("");
    const bool are_too_many = lacking.size() > formations.size() && 4 * lacking.size() > units;
    for (ArmyListEntry* entry : lacking) {
      check_missing_strength(*entry, are_too_many);
    }
  }

 private:
  std::optional<int> sp_of(const ArmyListEntry& entry) {
    const std::string& cell = entry.cells[kSp];
    const std::optional<int> men_per_sp = options_.men_per_sp;
    const std::optional<int> figure = parse_strength(cell, men_per_sp.has_value());
    const int sp = figure && men_per_sp ? sp_for_men(*figure, *men_per_sp) : figure.value_or(0);
    const bool is_unscaled = !men_per_sp && looks_like_men(cell, heading_);
    if (sp >= 1 && sp <= limits::kUnitSp && !is_unscaled) {
      return sp;
    }
    const std::string problem = problem_with(cell, is_unscaled);
    const bool is_wrong_column =
        better_ && !contains(better_->strength_headings(), heading_) && !unread_.empty();
    if (better_ && (is_wrong_column || !figures_in(cell).empty())) {
      diagnostics_.advise(entry.line, problem, *better_);
    } else {
      diagnostics_.add_problem(entry.line, problem);
    }
    return std::nullopt;
  }

  std::string problem_with(const std::string& cell, bool is_unscaled) const {
    if (is_unscaled) {
      return fmt::format("{} looks like a number of men. Say how many make one SP.", quote(cell));
    }
    if (is_iso_date(cell)) {
      return fmt::format(
          "The spreadsheet has made the date {} of this strength. Format the column as text, and "
          "type it again.",
          cell);
    }
    if (cell.starts_with('=')) {
      return fmt::format(
          "The formula {} has no saved result. Open the file in a spreadsheet, and save it.",
          quote(cell));
    }
    if (!options_.sp_figure && figures_in(cell).size() > 1) {
      return fmt::format("{} has several figures. Say which is the strength, or add them up.",
                         quote(cell));
    }
    if (options_.men_per_sp && parse_strength(cell, true)) {
      return fmt::format("{} men make more than {} SP. Let more men make one SP.", quote(cell),
                         limits::kUnitSp);
    }
    return options_.men_per_sp
               ? fmt::format("A strength must be a number of men, not {}.", quote(cell))
               : fmt::format("SP must be a whole number from 1 to {}, or 0 for a general, not {}.",
                             limits::kUnitSp, quote(cell));
  }

  void check_missing_strength(ArmyListEntry& entry, bool are_too_many) {
    const bool is_zero = !entry.cells[kSp].empty();
    const std::string lack =
        fmt::format("{} has no strength under {}", quote(entry.cells[kUnit]), headings_);
    const auto elsewhere = std::ranges::find_if(unread_, [&entry](std::size_t column) {
      const Strings figures = figures_in(cell_of(*entry.row, column));
      return !figures.empty() && parse_figure(figures.front()) > 0;
    });
    if (options_.skip_no_strength && (!is_zero || are_too_many || elsewhere != unread_.end())) {
      diagnostics_.add_warning(entry.line, lack + ", so it is left out.");
    } else if (elsewhere != unread_.end()) {
      diagnostics_.advise(entry.line,
                          fmt::format("{}, but has {} under {}. Say which columns to add up.", lack,
                                      quote(cell_of(*entry.row, *elsewhere)),
                                      quote(table_.headings.cells[*elsewhere])),
                          *better_);
    } else if (!is_zero) {
      diagnostics_.add_problem(entry.line, lack + ". Give it one, or 0 if it is a general.",
                               kSkipAdvice);
    } else if (are_too_many) {
      diagnostics_.add_problem(
          entry.line,
          lack +
              ", and too many rows have none for all to be taken for generals. If it "
              "is one, write \"general\" under Type.",
          kSkipAdvice);
    } else {
      entry.sp = 0;
      diagnostics_.add_warning(
          entry.line, fmt::format("{} has 0 SP, so it is taken for a general and not for a unit.",
                                  quote(entry.cells[kUnit])));
    }
  }

  const ArmyListTable& table_;
  const ArmyListOptions& options_;
  ArmyListDiagnostics& diagnostics_;
  std::string heading_;
  std::string headings_;
  std::optional<ArmyListOptions> better_;
  /// The better options would read these columns too.
  std::vector<std::size_t> unread_;
};

}  // namespace

void read_strengths(std::span<ArmyListEntry> entries, const ArmyListTable& table,
                    const ArmyListOptions& options, ArmyListDiagnostics& diagnostics) {
  StrengthReader{table, options, diagnostics}.read(entries);
}

}  // namespace vedette::scenario
