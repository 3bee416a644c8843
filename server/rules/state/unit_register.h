#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/army/forces.h"
#include "server/rules/state/unit_entry.h"

namespace vedette::rules {

/// Lists every formation and unit that a side has had, including destroyed ones, with each unit's
/// full strength. Their numbers outlast renaming and regrouping (campaign rules 7 and 11). The
/// enemy is never sent any of it, since the numbers would reveal an army's size.
class UnitRegister {
 public:
  /// A formation's name, and every unit that belongs to it, including destroyed ones.
  struct FormationEntry {
    std::string formation;
    std::vector<UnitEntry> unit_entries{};
  };
  /// The number of the formation that a unit is now in, and the unit's present name.
  struct UnitLocation {
    int number = 0;
    std::string unit;
  };
  /// The umpire's change to one unit's SP.
  struct Correction {
    std::string unit;
    int sp_before = 0;
    int sp = 0;
    /// True if the umpire gave the new SP. A gain or a loss says nothing about the unit's full
    /// strength.
    bool is_outright = false;
    bool is_before_play = false;
  };

  /// Returns every entry, keyed by the number on the formation's counter.
  const std::map<int, FormationEntry>& formation_entries() const { return entries_; }
  const FormationEntry& formation_entry(int number) const { return entries_.at(number); }
  /// Returns the number of the formation that has that name, or had it when it was lost. Returns 0
  /// if there is none.
  int number_of(std::string_view formation) const;
  int full_sp(int number) const;
  /// Returns null if the formation has never had such a unit.
  const UnitEntry* find_unit_entry(int number, std::string_view unit) const;
  std::optional<UnitLocation> find_unit(int identity) const;
  int next_number() const { return next_number_; }

  /// Adds an entry for a new formation, and returns its number.
  int add_formation(const std::string& formation);
  /// Removes a formation that has merged into another. Its name becomes free, but its number does
  /// not.
  void remove_formation(int number) { entries_.erase(number); }
  /// Replaces the formation's entry, or removes it if the new one has no units. The numbers in it
  /// are not given out afterwards.
  void replace_entry(int number, FormationEntry entry);
  void rename(int number, const std::string& name) { entries_.at(number).formation = name; }
  /// Adds any units that are new, and raises the full strength of any that is above it.
  void enrol(int number, const Repeated<wire::Unit>& units);
  /// Updates the unit's full strength. A unit that is left with no SP has none, and so is never
  /// rebuilt.
  void correct(int number, const Correction& correction);
  void post(int from, std::string_view unit, int to, const std::string& name);

 private:
  std::map<int, FormationEntry> entries_;
  int next_number_ = 1;
  int next_identity_ = 1;
};

}  // namespace vedette::rules
