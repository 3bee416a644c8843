#include "server/rules/state/strength_records.h"

#include <algorithm>

namespace vedette::rules {
namespace {

/// Returns an empty name if the two lists give every unit the same SP.
std::string first_unit_to_differ(const Repeated<wire::Unit>& before,
                                 const Repeated<wire::Unit>& after) {
  for (const Repeated<wire::Unit>* units : {&before, &after}) {
    for (const wire::Unit& unit : *units) {
      if (sp_of_unit(before, unit.name()) != sp_of_unit(after, unit.name())) {
        return unit.name();
      }
    }
  }
  return "";
}

wire::Recounted strength_in(const wire::Recounted& record) {
  wire::Recounted strength;
  copy_strength(record.formation(), *strength.mutable_formation());
  *strength.mutable_lines() = record.lines();
  return strength;
}

}  // namespace

wire::Recounted strength_record_of(const Position& position, Side side, int number) {
  wire::Recounted record;
  record.set_side(side);
  Formation& kept = *record.mutable_formation();
  if (const Formation* formation = find_numbered(position.armies[side], number)) {
    kept = formation_of(troops_of(*formation));
    copy_strength(*formation, kept);
  }
  if (const UnitRegister& unit_register = position.registers[side];
      unit_register.formation_entries().contains(number)) {
    for (const UnitEntry& unit_entry : unit_register.formation_entry(number).unit_entries) {
      *record.add_lines() = line_from(unit_entry);
    }
  }
  kept.set_number(number);
  return record;
}

bool same_strength(const wire::Recounted& one, const wire::Recounted& other) {
  return same(strength_in(one), strength_in(other));
}

void copy_strength(const Formation& from, Formation& to) {
  *to.mutable_units() = from.units();
  *to.mutable_tags() = from.tags();
  from.cut_off() ? to.set_cut_off(true) : to.clear_cut_off();
  to.set_full_sp(from.full_sp());
  from.stragglers() > 0 ? to.set_stragglers(from.stragglers()) : to.clear_stragglers();
  from.replaced() > 0 ? to.set_replaced(from.replaced()) : to.clear_replaced();
  from.has_draft_group() ? to.set_draft_group(from.draft_group()) : to.clear_draft_group();
}

std::optional<UnitRegister::Correction> correction_in(const wire::Fact& fact,
                                                      const Formation& formation) {
  const wire::TroopsSet& set = fact.troops_set();
  const Repeated<wire::Unit>& units = set.troops().units();
  // The first release named no unit. Its corrections are known by their reason.
  if (!set.has_unit() && (fact.reason().empty() || set.raised() || units.empty())) {
    return std::nullopt;
  }
  const std::string unit =
      set.has_unit() ? set.unit() : first_unit_to_differ(formation.units(), units);
  return UnitRegister::Correction{.unit = unit,
                                  .sp_before = sp_of_unit(formation.units(), unit),
                                  .sp = sp_of_unit(units, unit),
                                  .is_outright = set.has_unit() && !set.has_change()};
}

}  // namespace vedette::rules
