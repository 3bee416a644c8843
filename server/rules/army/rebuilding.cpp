#include "server/rules/army/rebuilding.h"

#include <vector>

#include "common/army/levelling.h"
#include "common/base/limits.h"
#include "server/rules/context/army_facts.h"

namespace vedette::rules {
namespace {

/// A unit, and the SP that it is short of its full strength.
struct Shortfall {
  const UnitEntry* unit_entry;
  int sp;
};

/// Returns how far each unit is below full strength. Destroyed units are left out once there is no
/// room to bring them back.
std::vector<Shortfall> shortfalls_of(const UnitRegister::FormationEntry& entry,
                                     const Formation& formation) {
  std::vector<Shortfall> all;
  int room = limits::kUnits - formation.units_size();
  for (const UnitEntry& unit_entry : entry.unit_entries) {
    if (const wire::Unit* living = find_by(formation.units(), &wire::Unit::name, unit_entry.name)) {
      all.push_back({&unit_entry, unit_entry.full_sp - living->sp()});
    } else if (unit_entry.full_sp > 0 && room-- > 0) {
      all.push_back({&unit_entry, unit_entry.full_sp});
    }
  }
  return all;
}

}  // namespace

wire::Troops rebuilt(const RuleContext& context, Side side, const Formation& formation, int sp) {
  const std::vector<Shortfall> shortfalls = shortfalls_of(
      context.position().registers[side].formation_entry(formation.number()), formation);

  wire::Troops troops = troops_of(formation);
  troops.clear_units();
  for (std::size_t index = 0; const int missing : levelled(shortfalls, &Shortfall::sp, sp)) {
    const UnitEntry& unit_entry = *shortfalls[index++].unit_entry;
    (*troops.add_units() = at_full_strength(unit_entry)).set_sp(unit_entry.full_sp - missing);
  }
  erase_by(*troops.mutable_units(), &wire::Unit::sp, 0);
  return troops;
}

void rebuild(RuleContext& context, Side side, const Formation& formation, int sp,
             wire::StrengthChanged::Cause cause) {
  const wire::Troops troops = rebuilt(context, side, formation, sp);
  context.emit(facts::strength_changed(side, troops, cause,
                                       sp_of(troops.units()) - sp_of(formation.units())));
}

}  // namespace vedette::rules
