#pragma once

#include <string>

#include "proto/wire/report.pb.h"

namespace vedette::rules {

/// A unit's identity and its full strength. It holds what a `wire::RollLine` does, in a third of
/// the memory.
struct UnitEntry {
  int identity = 0;
  /// The full strength is 0 once the umpire has removed the unit.
  int full_sp = 0;
  /// A correction lowers the unit's full strength no further than this.
  int least_full_sp = 0;
  std::string name{};
  /// The rest of the `wire::Unit`, serialized. It is needed only to rebuild the unit.
  std::string description{};
};

/// Gives the entry the unit's name and description.
void describe(UnitEntry& entry, wire::Unit unit);
wire::Unit at_full_strength(const UnitEntry& entry);

UnitEntry entry_from(const wire::RollLine& line);
wire::RollLine line_from(const UnitEntry& entry);

}  // namespace vedette::rules
