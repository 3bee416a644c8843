#include "server/scenario/army_lists/army_builder.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "server/scenario/army_lists/side_column.h"
#include "server/scenario/army_lists/subheadings.h"
#include "server/scenario/army_lists/totals.h"
#include "server/scenario/army_lists/unit_strengths.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

/// Numbers units that share a name, as Levy, Levy 2 and Levy 3. It skips any name that the list has
/// already.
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

/// Makes a corps' own troops into a formation of that name, where its divisions are the formations.
void name_troops_of_parents(std::span<ArmyListEntry> entries, std::size_t level) {
  for (ArmyListEntry& entry : entries) {
    for (std::size_t above = level;
         above > 0 && entry.path[above].empty() && !entry.cells[kUnit].empty(); --above) {
      entry.cells[kFormation] = entry.path[above - 1];
    }
  }
}

std::vector<std::size_t> levels_that_differ(const std::vector<ArmyListEntry*>& rows,
                                            std::size_t below) {
  std::vector<std::size_t> levels;
  for (std::size_t level = 0; level < below; ++level) {
    const std::string first = name_key(rows.front()->path[level]);
    if (any_of(rows,
               [&](const ArmyListEntry* row) { return name_key(row->path[level]) != first; })) {
      levels.push_back(level);
    }
  }
  return levels;
}

/// Adds their superiors' names to formations that share a name, since each corps may have a 1st
/// Division.
void disambiguate_names(std::span<ArmyListEntry> entries, std::size_t level,
                        ArmyListDiagnostics& diagnostics) {
  std::map<std::string, std::vector<ArmyListEntry*>> namesakes;
  for (ArmyListEntry& entry : entries) {
    if (!entry.cells[kFormation].empty()) {
      namesakes[name_key(entry.cells[kFormation])].push_back(&entry);
    }
  }
  std::map<int, std::string> warnings;
  for (const auto& [key, rows] : namesakes) {
    const std::vector<std::size_t> distinguishing = levels_that_differ(rows, level);
    std::set<std::string> renamed;
    for (ArmyListEntry* entry : rows) {
      Strings parents =
          texts_of(distinguishing, [entry](std::size_t one) { return entry->path[one]; });
      std::erase(parents, "");
      std::string& name = entry->cells[kFormation];
      if (parents.empty() || parents.back() == name) {
        continue;
      }
      const std::string shared =
          std::exchange(name, fmt::format("{} ({})", name, join(parents, ", ")));
      if (renamed.insert(name).second) {
        warnings[entry->line] = fmt::format("There is more than one {}, so this one is called {}.",
                                            quote(shared), quote(name));
      }
    }
  }
  for (const auto& [line, text] : warnings) {
    diagnostics.add_warning(line, text);
  }
}

/// Groups an army list's entries into formations of units, and checks their names and the limits.
class ArmyBuilder {
 public:
  ArmyBuilder(const ArmyListTable& table, const ArmyListOptions& options,
              ArmyListDiagnostics& diagnostics)
      : table_(table), options_(options), diagnostics_(diagnostics) {}

  void add_entry(const ArmyListEntry& entry) {
    line_ = entry.line;
    const PerRole<std::string>& cells = entry.cells;
    if (std::ranges::all_of(std::array{kFormation, kUnit, kType, kSp, kAt},
                            [&](ColumnRole role) { return cells.at(role).empty(); })) {
      return;
    }
    if (select_formation(entry)) {
      set_detail(current().listed.at, "is at", cells[kAt]);
      set_detail(current().listed.command, "is in the command", cells[kCommand]);
      set_detail(current().listed.arrives, "arrives on", cells[kArrives]);
      add_commander(cells);
      if (!cells[kUnit].empty() || !cells[kType].empty() || !cells[kSp].empty()) {
        add_unit(entry);
      }
    }
  }

  std::vector<ListedFormation> finish() && {
    if (!is_within_limits()) {
      return {};
    }
    std::vector<ListedFormation> army;
    for (PendingFormation& pending : formations_) {
      wire::Troops& troops = pending.listed.troops;
      line_ = pending.listed.line;
      if (pending.rows == 0) {
        diagnostics_.add_problem(
            line_, fmt::format("{} has no units. If this row is a note or a total, delete it.",
                               quote(troops.formation())));
      } else if (troops.units().empty()) {
        // A formation whose strengths could not be read is refused, and not left out.
        if (!diagnostics_.has_problems()) {
          diagnostics_.add_warning(line_,
                                   fmt::format("{} has no strength at all, so it is left out.",
                                               quote(troops.formation())));
        }
        continue;
      }
      number_like_units(*troops.mutable_units());
      name_commander(pending);
      army.push_back(std::move(pending.listed));
    }
    return army;
  }

 private:
  /// A formation whose rows are still being read.
  struct PendingFormation {
    ListedFormation listed;
    std::string parent;
    /// These names come from the column of commanders, and from rows with no strength.
    Strings commanders{};
    Strings staff{};
    /// This is true if the formation's first row names its commander, whoever commands its parts.
    bool is_commander_settled = false;
    /// This counts its rows of units, with any that were left out.
    int rows = 0;
  };

  PendingFormation& current() { return formations_.at(current_.value()); }

  bool is_name(std::string_view what, const std::string& name) {
    const MaybeRefusal refusal = check_name(what, name);
    if (refusal) {
      diagnostics_.add_problem(line_, refusal->message());
    }
    return !refusal;
  }

  /// Returns options that take the formations from the next level down, or up for a step of -1.
  std::optional<ArmyListOptions> with_level(int step) const {
    const std::vector<std::size_t> levels = table_.levels();
    const std::size_t level = formation_level(table_) + static_cast<std::size_t>(step);
    if (level >= levels.size()) {
      return std::nullopt;
    }
    ArmyListOptions other = options_;
    other.headings[kFormation] = table_.headings.cells[levels[level]];
    return other;
  }

  bool is_within_limits() {
    const std::string heading = quote(table_.heading_of(kFormation));
    if (formations_.size() > limits::kFormations) {
      const int line = formations_[limits::kFormations].listed.line;
      const std::string text =
          fmt::format("There are {} formations under {}, and a side has at most {}.",
                      formations_.size(), heading, limits::kFormations);
      const std::optional<ArmyListOptions> higher = with_level(-1);
      higher ? diagnostics_.advise(line, text, *higher)
             : diagnostics_.add_problem(line,
                                        text + " Join some, by giving their rows one name there.");
      return false;
    }
    bool fits = true;
    for (const PendingFormation& pending : formations_) {
      if (const wire::Troops& troops = pending.listed.troops;
          troops.units_size() > limits::kUnits) {
        const int line = pending.listed.line;
        const std::string text =
            fmt::format("{}, under {}, has {} units, and a formation has at most {}.",
                        quote(troops.formation()), heading, troops.units_size(), limits::kUnits);
        const std::optional<ArmyListOptions> lower = with_level(1);
        lower ? diagnostics_.advise(line, text, *lower)
              : diagnostics_.add_problem(line, text + " Give some of its rows another name there.");
        fits = false;
      }
    }
    return fits;
  }

  /// Makes the row's formation the current one, or returns false if it has none. A row that names
  /// no formation belongs to the one above it.
  bool select_formation(const ArmyListEntry& entry) {
    const std::string& name = entry.cells[kFormation];
    if (name.empty()) {
      if (formations_.empty()) {
        diagnostics_.add_problem(line_,
                                 "This row needs a Formation, since no row above it names one.");
      }
      return current_.has_value();
    }
    if (!is_name("formation's name", name)) {
      current_.reset();
      return false;
    }
    const auto [known, is_new] = formation_indexes_.try_emplace(name_key(name), formations_.size());
    const bool comes_again = std::exchange(current_, known->second) != known->second;
    if (is_new) {
      formations_.push_back({{.line = line_}, entry.parent});
      current().listed.troops.set_formation(name);
    } else if (const std::string& first = current().listed.troops.formation();
               fold_case(name) != fold_case(first)) {
      if (spellings_.insert(name).second) {
        diagnostics_.add_warning(
            line_, fmt::format("{} is taken for {}, which is on line {}. If they are two "
                               "formations, give them names that differ more.",
                               quote(name), quote(first), current().listed.line));
      }
    } else if ((std::exchange(current().parent, entry.parent) != entry.parent || comes_again) &&
               warned_of_.insert(known->second).second) {
      diagnostics_.add_warning(
          line_, fmt::format("{} is on line {} too, and both are taken as one formation. "
                             "If they are two, give them different names.",
                             quote(name), current().listed.line));
    }
    return true;
  }

  void set_detail(ListedDetail& detail, std::string_view verb, const std::string& cell) {
    if (detail.text.empty()) {
      detail = {cell, line_};
    } else if (!cell.empty() && fold_case(cell) != fold_case(detail.text)) {
      diagnostics_.add_problem(
          line_,
          fmt::format("{} {} {} here, and {} {} above.", current().listed.troops.formation(), verb,
                      printable(cell), verb.substr(verb.find(' ') + 1), printable(detail.text)));
    }
  }

  void add_commander(const PerRole<std::string>& cells) {
    PendingFormation& pending = current();
    const std::string& name = cells[kCommander];
    // Two are enough to show that the column is not the formations'.
    if (name.empty() || pending.is_commander_settled || pending.commanders.size() > 1 ||
        contains(pending.commanders, name)) {
      return;
    }
    pending.commanders.push_back(name);
    pending.is_commander_settled = line_ == pending.listed.line && cells[kUnit].empty();
  }

  void name_commander(PendingFormation& pending) {
    wire::Troops& troops = pending.listed.troops;
    if (pending.commanders.size() > 1) {
      diagnostics_.add_warning(
          line_,
          fmt::format("The rows of {} name several commanders, so none is taken for its own.",
                      quote(troops.formation())));
    }
    const std::string name =
        pending.commanders.size() == 1 ? pending.commanders[0] : list_of(pending.staff);
    if (is_allowed(check_name("commander", name))) {
      troops.set_commander(name);
    }
  }

  void add_unit(const ArmyListEntry& entry) {
    const PerRole<std::string>& cells = entry.cells;
    ++current().rows;
    if (cells[kUnit].empty()) {
      return diagnostics_.add_problem(
          line_, fmt::format("This row has nothing under {}. If it is a total, delete it. If not, "
                             "name its unit.",
                             quote(table_.heading_of(kUnit))));
    }
    if (!is_name("unit's name", cells[kUnit]) || !entry.sp) {
      return;
    }
    if (entry.sp == 0) {
      return current().staff.push_back(cells[kUnit]);
    }
    const auto word = [&](ColumnRole role, std::string_view fallback) {
      const std::string& cell = cells.at(role);
      return !cell.empty() && is_name(kRoleKeys.at(role), cell) ? cell : std::string{fallback};
    };
    wire::Unit& unit = *current().listed.troops.add_units();
    unit.set_name(cells[kUnit]);
    set_unit_type(unit, word(kType, kDefaultType));
    unit.set_quality(lower_case(word(kQuality, kDefaultQuality)));
    unit.set_sp(*entry.sp);
  }

  const ArmyListTable& table_;
  const ArmyListOptions& options_;
  ArmyListDiagnostics& diagnostics_;
  int line_ = 0;
  std::vector<PendingFormation> formations_;
  /// This finds a formation's index in `formations_` by the key of its name.
  std::map<std::string, std::size_t> formation_indexes_;
  std::set<std::size_t> warned_of_;
  std::set<std::string> spellings_;
  std::optional<std::size_t> current_;
};

}  // namespace

std::vector<ListedFormation> read_army(const ArmyListTable& table, const ArmyListOptions& options,
                                       ArmyListDiagnostics& diagnostics) {
  if (!check_headings(table, options, diagnostics)) {
    return {};
  }
  for (const int line : table.multi_unit_lines) {
    diagnostics.add_problem(line,
                            "This line stands for several units. Give each a line of its own.");
  }
  std::vector<ArmyListEntry> entries = entries_in(table, options);
  keep_to_side(entries, table, options, diagnostics);
  clear_subheadings(entries, table, diagnostics);
  drop_totals(entries, table, diagnostics);
  name_troops_of_parents(entries, formation_level(table));
  // A column of the list's own, such as Detachment, may well draw on several corps.
  if (table.outline_levels > 0 || rank_of_level(table.heading_of(kFormation))) {
    disambiguate_names(entries, formation_level(table), diagnostics);
  }
  read_strengths(entries, table, options, diagnostics);
  ArmyBuilder builder{table, options, diagnostics};
  for (const ArmyListEntry& entry : entries) {
    builder.add_entry(entry);
  }
  std::vector<ListedFormation> army = std::move(builder).finish();
  if (army.empty() && !diagnostics.has_problems()) {
    diagnostics.add_problem(
        table.headings.line,
        table.columns[kSide] ? fmt::format("There are no units for {} under the headings.",
                                           (options.has_colours ? side_word({}, options.side)
                                                                : options.side_names[options.side]))
                             : "There are no units under the headings.");
  }
  return army;
}

}  // namespace vedette::scenario
