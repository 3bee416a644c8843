#pragma once

#include <vector>

#include "common/battle/battles.h"

namespace vedette::client {

/// A battle's result as a form holds it, with a value for each unit or item that was fielded.
struct ResultEntry {
  // An item's value is one of these. Each further captor is one more than the last.
  static constexpr int kKept = 0;
  static constexpr int kLost = 1;
  static constexpr int kFirstCaptor = 2;

  wire::Outcome winner = wire::UNDECIDED;
  /// A unit's value is the SP that it has left.
  std::vector<int> values{};
  /// Each unit has a new quality here, or an empty one. The list may stop short.
  Strings qualities{};

  bool operator==(const ResultEntry&) const = default;
};

/// Returns the attacker's units and then the defender's, at the strength that they were fielded
/// with. They are the rows of a battle that is not between platoons.
std::vector<wire::Strength> fielded_units(const wire::Battle& battle);
/// Returns the platoons that could capture the item, which must have been fielded.
Strings possible_captors(const wire::Battle& battle, const wire::Loss& item);

ResultEntry entry_of(const wire::Battle& battle, const wire::Result& result);
/// Clamps each value to its range. The entry must have a value for each row, or this throws
/// std::out_of_range.
wire::Result result_of(const wire::Battle& battle, const ResultEntry& entry);

/// Returns the highest value that each row can hold.
std::vector<int> max_values(const wire::Battle& battle);

}  // namespace vedette::client
