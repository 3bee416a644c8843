#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "common/army/forces.h"
#include "proto/wire/report.pb.h"

namespace vedette::rules {

/// Campaign rules 7 and 11: who a side's formations and units are, whatever they are now called,
/// and what each unit is at full strength. The destroyed stay on it. The enemy is never sent any
/// of it, since its numbers would count an army.
class MusterRoll {
 public:
  using Line = wire::RollLine;
  struct Page {
    std::string formation;
    Repeated<Line> lines{};
  };
  struct Whereabouts {
    int number = 0;
    std::string unit;
  };
  /// The umpire's change to one unit.
  struct Correction {
    std::string unit;
    int sp_before = 0;
    int sp = 0;
    /// False for a gain or a loss, which says nothing of what the unit should have at full
    /// strength.
    bool is_outright = false;
    bool is_before_play = false;
  };

  /// By the number on the formation's counter.
  const std::map<int, Page>& pages() const { return pages_; }
  const Page& page(int number) const { return pages_.at(number); }
  /// Of a formation that has that name, or had it when it was lost. Otherwise 0.
  int number_of(std::string_view formation) const;
  int full_sp(int number) const;
  /// Null if the formation has never had such a unit.
  const Line* find_line(int number, std::string_view unit) const;
  std::optional<Whereabouts> find_unit(int identity) const;
  int next_number() const { return next_number_; }

  /// Gives the new formation's number.
  int open(const std::string& formation);
  /// For a formation that has merged into another. Its name is free, but not its number.
  void close(int number) { pages_.erase(number); }
  /// Replaces the page, or with no lines closes it. Its numbers are not given out afterwards.
  void restate(int number, Page page);
  void rename(int number, const std::string& name) { pages_.at(number).formation = name; }
  /// Adds those that are new, and raises the full strength of any that is above it.
  void enrol(int number, const Repeated<wire::Unit>& units);
  /// Sets the unit's full strength. One that is left with no SP has none, and so is never rebuilt.
  void correct(int number, const Correction& correction);
  void post(int from, std::string_view unit, int to, const std::string& name);

 private:
  std::map<int, Page> pages_;
  int next_number_ = 1;
  int next_identity_ = 1;
};

inline const std::string& unit_name(const MusterRoll::Line& line) {
  return line.unit().name();
}

}  // namespace vedette::rules
