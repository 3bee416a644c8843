#include "server/rules/state/unit_entry.h"

#include "common/base/failure.h"

namespace vedette::rules {

void describe(UnitEntry& entry, wire::Unit unit) {
  entry.name = unit.name();
  unit.clear_name();
  unit.clear_sp();
  entry.description = unit.SerializeAsString();
}

wire::Unit at_full_strength(const UnitEntry& entry) {
  wire::Unit unit;
  ensure(unit.ParseFromString(entry.description), "a unit's description can be read");
  unit.set_name(entry.name);
  unit.set_sp(entry.full_sp);
  return unit;
}

UnitEntry entry_from(const wire::RollLine& line) {
  UnitEntry entry{.identity = line.identity(),
                  .full_sp = line.unit().sp(),
                  .least_full_sp = line.least_full_sp()};
  describe(entry, line.unit());
  return entry;
}

wire::RollLine line_from(const UnitEntry& entry) {
  wire::RollLine line;
  line.set_identity(entry.identity);
  *line.mutable_unit() = at_full_strength(entry);
  line.set_least_full_sp(entry.least_full_sp);
  return line;
}

}  // namespace vedette::rules
