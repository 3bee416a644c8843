#include "server/scenario/sheet/army.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "server/scenario/sheet/strengths.h"
#include "server/scenario/sheet/totals.h"

namespace vedette::scenario {
namespace {

/// Under a heading such as Strength, this much is more likely to be men than SP.
constexpr int kSurelyMen = 100;

/// Levy, Levy 2, Levy 3, passing over any name that the list has already.
void number_like_units(Repeated<wire::Unit>& units) {
  std::set<std::string> taken;
  std::vector<wire::Unit*> repeats;
  for (wire::Unit& unit : units) {
    if (!taken.insert(fold_case(unit.name())).second) {
      repeats.push_back(&unit);
    }
  }
  for (wire::Unit* unit : repeats) {
    const std::string stem = encode(decode(unit->name()).substr(0, limits::kNameCharacters - 4));
    for (int number = 2; !taken.insert(fold_case(unit->name())).second; ++number) {
      unit->set_name(fmt::format("{} {}", stem, number));
    }
  }
}

class Muster {
 public:
  Muster(const SheetTable& table, const SheetOptions& options, const SheetRemarks& remarks)
      : strength_heading_(table.headings.cells.at(table.places[kSp].value())),
        options_(options),
        remarks_(remarks) {}

  /// False once a limit has been passed.
  bool take(const SheetEntry& entry) {
    line_ = entry.line;
    const PerColumn<std::string>& cells = entry.cells;
    if (std::ranges::all_of(std::array{kFormation, kUnit, kType, kSp, kAt},
                            [&](Column column) { return cells.at(column).empty(); })) {
      return true;
    }
    if (take_formation(entry)) {
      take_detail(current().listed.at, "is at", cells[kAt]);
      take_detail(current().listed.command, "is in the command", cells[kCommand]);
      take_detail(current().listed.arrives, "arrives on", cells[kArrives]);
      take_commander(cells[kCommander]);
      if (!cells[kUnit].empty() || !cells[kType].empty() || !cells[kSp].empty()) {
        take_unit(cells);
      }
    }
    return is_within_limits();
  }

  std::vector<ListedFormation> finish() && {
    std::vector<ListedFormation> army;
    for (Draft& draft : drafts_) {
      wire::Troops& troops = draft.listed.troops;
      line_ = draft.listed.line;
      if (troops.units().empty() && draft.staff.empty()) {
        complain(fmt::format("{} has no units. If this row is a note or a total, delete it.",
                             quote(troops.formation())));
      } else if (troops.units().empty()) {
        remarks_.warn(line_, fmt::format("{} has no strength at all, so it is left out.",
                                         quote(troops.formation())));
        continue;
      }
      number_like_units(*troops.mutable_units());
      name_commander(draft);
      army.push_back(std::move(draft.listed));
    }
    return army;
  }

 private:
  struct Draft {
    ListedFormation listed;
    std::string parent;
    /// From the column of commanders, and from rows with no strength.
    Lines commanders{};
    Lines staff{};
  };

  Draft& current() { return drafts_.at(current_.value()); }
  void complain(std::string problem, std::string advice = "") const {
    remarks_.complain(line_, std::move(problem), std::move(advice));
  }

  bool is_name(std::string_view what, const std::string& name) const {
    const Verdict refusal = check_name(what, name);
    if (refusal) {
      complain(refusal->message());
    }
    return !refusal;
  }

  bool is_within_limits() {
    if (drafts_.size() > limits::kFormations) {
      complain(fmt::format("A side has at most {} formations.", limits::kFormations));
      return false;
    }
    if (current_ &&
        current().listed.troops.units_size() + std::ssize(current().staff) > limits::kUnits) {
      complain(fmt::format("A formation has at most {} units.", limits::kUnits));
      return false;
    }
    return true;
  }

  /// A row that names none belongs to the formation above it.
  bool take_formation(const SheetEntry& entry) {
    const std::string& name = entry.cells[kFormation];
    if (name.empty()) {
      if (drafts_.empty()) {
        complain("This row needs a Formation, since no row above it names one.");
      }
      return current_.has_value();
    }
    if (!is_name("formation's name", name)) {
      current_.reset();
      return false;
    }
    const auto [known, is_new] = places_.try_emplace(fold_case(name), drafts_.size());
    const bool comes_again = std::exchange(current_, known->second) != known->second;
    if (is_new) {
      drafts_.push_back({{.line = line_}, entry.parent});
      current().listed.troops.set_formation(name);
    } else if ((std::exchange(current().parent, entry.parent) != entry.parent || comes_again) &&
               doubted_.insert(known->second).second) {
      remarks_.warn(line_, fmt::format("{} is on line {} too, and both are taken as one formation. "
                                       "If they are two, give them different names.",
                                       quote(name), current().listed.line));
    }
    return true;
  }

  void take_detail(ListedDetail& detail, std::string_view verb, const std::string& cell) {
    if (detail.text.empty()) {
      detail = {cell, line_};
    } else if (!cell.empty() && fold_case(cell) != fold_case(detail.text)) {
      complain(fmt::format("{} {} {} here, and {} {} above.", current().listed.troops.formation(),
                           verb, printable(cell), verb.substr(verb.find(' ') + 1),
                           printable(detail.text)));
    }
  }

  void take_commander(const std::string& cell) {
    // Two are enough to show that the column is not the formations'.
    if (Lines& named = current().commanders;
        !cell.empty() && named.size() < 2 && !contains(named, cell)) {
      named.push_back(cell);
    }
  }

  void name_commander(Draft& draft) const {
    wire::Troops& troops = draft.listed.troops;
    if (draft.commanders.size() > 1) {
      remarks_.warn(
          line_,
          fmt::format("The rows of {} name several commanders, so none is taken for its own.",
                      quote(troops.formation())));
    }
    const std::string name =
        draft.commanders.size() == 1 ? draft.commanders[0] : list_of(draft.staff);
    if (is_allowed(check_name("commander", name))) {
      troops.set_commander(name);
    }
  }

  std::optional<int> sp_in(const std::string& cell) const {
    const std::optional<int> figure = parse_strength(cell, options_.men_per_sp.has_value());
    if (options_.men_per_sp && !figure) {
      complain(fmt::format("A strength must be a number of men, not {}.", quote(cell)));
      return std::nullopt;
    }
    const int surely_men = may_count_men(strength_heading_) ? kSurelyMen : limits::kUnitSp + 1;
    if (!options_.men_per_sp && (figure || may_count_men(strength_heading_)) &&
        parse_strength(cell, true) >= surely_men) {
      complain(fmt::format("{} looks like a number of men. Say how many make one SP.", quote(cell)),
               R"(Beside "roster", add a line such as men_per_sp = 500, or 1 if these are SP.)");
      return std::nullopt;
    }
    const int sp =
        options_.men_per_sp ? sp_for_men(*figure, *options_.men_per_sp) : figure.value_or(-1);
    if (sp < 0 || sp > limits::kUnitSp) {
      complain(fmt::format("SP must be a whole number from 1 to {}, or 0 for a general, not {}.",
                           limits::kUnitSp, quote(cell)));
      return std::nullopt;
    }
    return sp;
  }

  void take_unit(const PerColumn<std::string>& cells) {
    if (cells[kUnit].empty()) {
      complain("This row has no Unit. If it is a total, delete it.");
    } else {
      is_name("unit's name", cells[kUnit]);
    }
    const std::optional<int> sp = sp_in(cells[kSp]);
    if (sp == 0) {
      current().staff.push_back(cells[kUnit]);
      return remarks_.warn(
          line_, fmt::format("{} has 0 SP, so it is taken for a general and not for a unit.",
                             quote(cells[kUnit])));
    }
    const auto word = [&](Column column, std::string_view usual) {
      const std::string& cell = cells.at(column);
      return !cell.empty() && is_name(kColumnKeys.at(column), cell) ? cell : std::string{usual};
    };
    wire::Unit& unit = *current().listed.troops.add_units();
    unit.set_name(cells[kUnit]);
    set_unit_type(unit, word(kType, kUsualType));
    unit.set_quality(lower_case(word(kQuality, kUsualQuality)));
    unit.set_sp(sp.value_or(1));
  }

  std::string strength_heading_;
  const SheetOptions& options_;
  const SheetRemarks& remarks_;
  int line_ = 0;
  std::vector<Draft> drafts_;
  /// In `drafts_`, by the name in folded case.
  std::map<std::string, std::size_t> places_;
  std::set<std::size_t> doubted_;
  std::optional<std::size_t> current_;
};

}  // namespace

std::vector<ListedFormation> read_army(const SheetTable& table, const SheetOptions& options,
                                       const SheetRemarks& remarks) {
  if (!review_headings(table, options, remarks)) {
    return {};
  }
  std::vector<SheetEntry> entries = entries_in(table, options, remarks);
  drop_totals(entries, options.men_per_sp.has_value(), remarks);
  Muster muster{table, options, remarks};
  if (!std::ranges::all_of(entries,
                           [&muster](const SheetEntry& entry) { return muster.take(entry); })) {
    return {};
  }
  std::vector<ListedFormation> army = std::move(muster).finish();
  if (army.empty() && !remarks.has_problems()) {
    remarks.complain(
        table.headings.line,
        table.places[kSide]
            ? fmt::format("There are no units for {} under the headings.", side_name(options.side))
            : "There are no units under the headings.");
  }
  return army;
}

}  // namespace vedette::scenario
