#include "server/rules/umpire/repeated_orders.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "common/army/supply.h"
#include "common/base/limits.h"
#include "common/map/relations.h"
#include "common/orders/reorganising.h"
#include "common/orders/replacing.h"
#include "server/rules/army/postings.h"
#include "server/rules/army/replacements.h"
#include "server/rules/context/army_facts.h"
#include "server/rules/map/occupation.h"
#include "server/rules/realm/tagging.h"
#include "server/rules/state/strength_records.h"

namespace vedette::rules {
namespace {

using wire::Reorganised;

int real_number(const Position& real, Side side, const std::string& formation) {
  return find_formation(real.armies[side], formation)->number();
}

/// Returns the formation that has that name in the real position, or null if it is not on the map
/// here.
const Formation* counterpart(const RuleContext& context, const Position& real, Side side,
                             const std::string& formation) {
  return find_numbered(context.army(side), real_number(real, side, formation));
}

void repeat_draft(RuleContext& context, const Position& real, const wire::StrengthChanged& draft) {
  const Side side = draft.side();
  const Formation* formation = counterpart(context, real, side, draft.troops().formation());
  if (formation == nullptr ||
      !Supply{context.board(), context.table(), context.army(side)}.reaches(*formation)) {
    return;
  }
  if (const int sp = std::min(draft.sp(), max_replacements(context.knowledge(side), *formation));
      sp > 0) {
    take_replacements(context, side, *formation, sp);
  }
}

/// Returns the posted units that the giver has here, under the names that they have here.
Repeated<wire::Unit> units_to_post(const RuleContext& context, const Position& real,
                                   const Reorganised& change, const Formation& giver) {
  if (change.kind() == Reorganised::MERGE && !change.by_transfer()) {
    return giver.units();
  }
  const std::vector<UnitEntry>& unit_entries =
      context.position().registers[change.side()].formation_entry(giver.number()).unit_entries;
  Repeated<wire::Unit> units;
  for (const Reorganised::Posting& posting : change.postings()) {
    // Destroyed units went along only because their formation was left with no others.
    if (posting.sp() == 0) {
      continue;
    }
    const int identity =
        real.registers[change.side()].find_unit_entry(giver.number(), posting.unit())->identity;
    const UnitEntry* unit_entry = find_by(unit_entries, &UnitEntry::identity, identity);
    if (const wire::Unit* unit =
            unit_entry == nullptr ? nullptr
                                  : find_by(giver.units(), &wire::Unit::name, unit_entry->name)) {
      *units.Add() = *unit;
    }
  }
  return units;
}

/// Removes the formation from the unit register, or uses its number up if it was never in it.
void strike_off(RuleContext& context, Side side, int number) {
  wire::Recounted record;
  record.set_side(side);
  record.mutable_formation()->set_number(number);
  set_strength_record(context, record);
}

void repeat_reorganisation(RuleContext& context, const Position& real, const Reorganised& change) {
  const Side side = change.side();
  const Formation* giver = counterpart(context, real, side, change.from());
  const Repeated<wire::Unit> units =
      giver == nullptr ? Repeated<wire::Unit>{} : units_to_post(context, real, change, *giver);
  if (giver == nullptr || units.empty()) {
    if (change.kind() == Reorganised::DETACH) {
      strike_off(context, side, real.registers[side].next_number());
    }
    return;
  }
  const Formation from = *giver;
  const bool takes_all = units.size() == from.units_size();
  const Strings names =
      takes_all ? all_units_of(context, side, from.name()) : texts_of(units, &wire::Unit::name);
  if (change.kind() == Reorganised::DETACH) {
    post_units(context, side, change.kind(), from.name(),
               free_name(context.army(side), change.to()), names);
    if (takes_all) {
      strike_off(context, side, from.number());
    }
  } else if (const Formation* taker = counterpart(context, real, side, change.to());
             taker != nullptr &&
             is_allowed(check_takes(context.rules(), *taker, units.size(),
                                    sp_of(units) + (takes_all ? from.stragglers() : 0)))) {
    post_units(context, side, takes_all ? Reorganised::MERGE : Reorganised::TRANSFER, from.name(),
               std::string{taker->name()}, names);
  }
}

/// Returns false if the unit's formation is lost here, so that the correction has no effect.
bool repeat_unit_correction(RuleContext& context, const wire::TroopsSet& set, int identity,
                            const UnitRegister::Correction& correction) {
  const UnitRegister& unit_register = context.position().registers[set.side()];
  const std::optional<UnitRegister::UnitLocation> where = unit_register.find_unit(identity);
  const Formation* holder =
      where ? find_numbered(context.army(set.side()), where->number) : nullptr;
  if (holder == nullptr) {
    return false;
  }
  wire::Troops troops = troops_of(*holder);
  wire::Unit* unit = find_by(*troops.mutable_units(), &wire::Unit::name, where->unit);
  if (unit == nullptr && (set.has_change() || troops.units_size() >= limits::kUnits)) {
    return false;
  }
  // The umpire's figure stands even for a unit that is destroyed here.
  unit = unit == nullptr ? troops.add_units() : unit;
  const int sp =
      set.has_change() ? std::clamp(unit->sp() + set.change(), 0, limits::kUnitSp) : correction.sp;
  if (const wire::Unit* given = find_by(set.troops().units(), &wire::Unit::name, correction.unit)) {
    (*unit = *given).set_name(where->unit);
  }
  unit->set_sp(sp);
  erase_by(*troops.mutable_units(), &wire::Unit::sp, 0);
  wire::TroopsSet details;
  details.set_unit(where->unit);
  if (!correction.is_outright) {
    details.set_change(correction.sp - correction.sp_before);
  }
  set_troops(context, set.side(), troops, details);
  return true;
}

std::vector<int> repeat_troops_correction(RuleContext& context, const Position& real,
                                          const wire::Fact& fact) {
  const wire::TroopsSet& set = fact.troops_set();
  if (set.raised()) {
    return {};
  }
  const Formation& corrected = *find_formation(real.armies[set.side()], set.troops().formation());
  const UnitRegister& unit_register = real.registers[set.side()];
  const std::optional<UnitRegister::Correction> correction = correction_in(fact, corrected);
  if (!correction) {
    std::vector<int> identities;
    for (const UnitEntry& unit_entry :
         unit_register.formation_entry(corrected.number()).unit_entries) {
      identities.push_back(unit_entry.identity);
    }
    if (const Formation* removed = find_numbered(context.army(set.side()), corrected.number())) {
      destroy(context, {}, set.side(), troops_of(*removed), false);
    }
    return identities;
  }
  const UnitEntry* unit_entry = unit_register.find_unit_entry(corrected.number(), correction->unit);
  const bool stands = unit_entry != nullptr &&
                      repeat_unit_correction(context, set, unit_entry->identity, *correction);
  return stands && !set.has_change() ? std::vector{unit_entry->identity} : std::vector<int>{};
}

void repeat_tagging(RuleContext& context, const Position& real, wire::Tagging tagging) {
  if (tagging.town() == wire::NO_AREA) {
    const Formation* formation = counterpart(context, real, tagging.side(), tagging.formation());
    if (formation == nullptr ||
        (!tagging.unit().empty() && sp_of_unit(formation->units(), tagging.unit()) == 0)) {
      return;
    }
    tagging.set_formation(formation->name());
  }
  change_tag(context, tagging);
}

/// Recruits cannot be left in a town that the side would not have held, or they would keep its
/// garrison out.
Area outside_others_towns(const RuleContext& context, Side side, Area wanted) {
  std::vector<Area> others;
  for (const wire::Town& town : context.board().towns()) {
    if (town_owner(context, town.area()) != side) {
      others.push_back(town.area());
    }
  }
  const Area nearest = contains(others, wanted)
                           ? nearest_vacancy(context, side, std::array{wanted}, others)
                           : wanted;
  return nearest == wire::NO_AREA ? wanted : nearest;
}

}  // namespace

void repeat_order(RuleContext& context, const Position& real, const wire::Fact& fact) {
  if (fact.strength_changed().cause() == wire::StrengthChanged::REPLACEMENTS) {
    repeat_draft(context, real, fact.strength_changed());
  } else if (fact.has_reorganised()) {
    repeat_reorganisation(context, real, fact.reorganised());
  } else if (const wire::Renamed& renamed = fact.renamed(); fact.has_renamed()) {
    if (const Formation* formation = counterpart(context, real, renamed.side(), renamed.from())) {
      context.emit(facts::renamed(
          renamed.side(), formation->name(),
          free_name(context.army(renamed.side()), renamed.to(), formation->number())));
    }
  }
}

std::vector<int> repeat_correction(RuleContext& context, const Position& real,
                                   const wire::Fact& fact) {
  if (fact.has_troops_set()) {
    return repeat_troops_correction(context, real, fact);
  }
  if (const wire::Moved& moved = fact.moved(); fact.has_moved()) {
    if (const Formation* formation = counterpart(context, real, moved.side(), moved.formation())) {
      relocate(context, moved.side(), *formation, moved.to(), moved.cause());
    }
  } else if (wire::Assigned assigned = fact.assigned(); fact.has_assigned()) {
    if (const Formation* formation =
            counterpart(context, real, assigned.side(), assigned.formation())) {
      assigned.set_formation(formation->name());
      context.emit(facts::assigned(assigned));
    }
  } else if (fact.has_tagged()) {
    repeat_tagging(context, real, fact.tagged());
  } else if (fact.has_town_changed() &&
             town_owner(context, fact.town_changed().area()) != fact.town_changed().owner()) {
    context.emit(fact);
  }
  return {};
}

void repeat_addition(RuleContext& context, const Position& real, const wire::TroopsSet& set) {
  const Side side = set.side();
  if (set.troops().units().empty() || is_out(context.table(), side)) {
    return;
  }
  const int number = real_number(real, side, set.troops().formation());
  wire::Recounted added = strength_record_of(real, side, number);
  if (set.raised()) {
    added.mutable_formation()->set_name(
        free_name(context.army(side), added.formation().name(), number));
    if (set.in_play()) {
      added.mutable_formation()->set_area(
          outside_others_towns(context, side, added.formation().area()));
    }
    set_strength_record(context, added);
    return;
  }
  wire::Recounted record = strength_record_of(context.position(), side, number);
  Formation& formation = *record.mutable_formation();
  wire::RollLine line = *added.lines().rbegin();
  if (formation.units().empty() || formation.units_size() >= limits::kUnits ||
      context.position().registers[side].find_unit(line.identity())) {
    return;
  }
  line.mutable_unit()->set_name(name_apart(
      line.unit().name(),
      texts_of(record.lines(), [](const wire::RollLine& held) { return held.unit().name(); })));
  *record.add_lines() = line;
  *formation.add_units() = line.unit();
  formation.set_full_sp(formation.full_sp() + line.unit().sp());
  set_strength_record(context, record);
}

std::string free_name(const wire::Army& army, const std::string& name, int bearer) {
  Strings taken = texts_of(army.awaited(), &Formation::name);
  for (const Formation& formation : army.formations()) {
    if (formation.number() != bearer) {
      taken.push_back(formation.name());
    }
  }
  return name_apart(name, taken);
}

}  // namespace vedette::rules
