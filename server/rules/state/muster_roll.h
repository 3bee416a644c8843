#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/army/forces.h"

namespace vedette::rules {

/// Campaign rules 7 and 11: who a side's formations and units are, whatever they are now called,
/// and what each unit is at full strength. The destroyed stay on it. No seat is sent it, since
/// its numbers would count an army.
class MusterRoll {
 public:
  struct Line {
    int identity = 0;
    /// At full strength.
    wire::Unit unit;
  };
  struct Page {
    std::string formation;
    std::vector<Line> lines{};
  };
  struct Whereabouts {
    int number = 0;
    std::string unit;
  };

  /// By the number on the formation's counter.
  const std::map<int, Page>& pages() const { return pages_; }
  const Page& page(int number) const { return pages_.at(number); }
  /// Of the formation that has that name, or had it when it was lost. Otherwise 0.
  int number_of(std::string_view formation) const;
  int full_sp(int number) const;
  /// Null if the formation has never had such a unit.
  const Line* find_line(int number, std::string_view unit) const;
  std::optional<Whereabouts> find_unit(int identity) const;
  /// Every unit that is enrolled from now on has this identity, or a higher one.
  int next_identity() const { return next_identity_; }

  /// Gives the formation's number. One that was lost has its page back.
  int open(const std::string& formation);
  /// For a formation that has merged into another. Its name is free, but not its number.
  void close(int number) { pages_.erase(number); }
  void rename(int number, const std::string& name) { pages_.at(number).formation = name; }
  /// Adds those that are new, and raises the full strength of any that is above it.
  void enrol(int number, const Repeated<wire::Unit>& units);
  void post(int from, std::string_view unit, int to, const std::string& name);

 private:
  std::map<int, Page> pages_;
  int next_number_ = 1;
  int next_identity_ = 1;
};

inline const std::string& unit_name(const MusterRoll::Line& line) {
  return line.unit.name();
}

}  // namespace vedette::rules
