#include "server/rules/state/apply_armies.h"

#include <algorithm>
#include <iterator>

#include "common/base/failure.h"
#include "common/orders/replacing.h"
#include "common/rulebook/calendar.h"
#include "server/rules/state/apply_realm.h"
#include "server/rules/state/army_changes.h"
#include "server/rules/state/strength_records.h"

namespace vedette::rules {
namespace {

/// Returns a new formation with a number from the unit register, and with no units yet.
Formation raised_from(Position& position, Side side, const wire::Troops& troops,
                      bool is_namesake = false) {
  UnitRegister& unit_register = position.registers[side];
  // Stored campaigns have facts that bring a lost formation back by its name.
  const int lost = is_namesake ? 0 : unit_register.number_of(troops.formation());
  Formation formation = formation_of(troops);
  formation.clear_units();
  formation.set_number(lost == 0 ? unit_register.add_formation(troops.formation()) : lost);
  if (!troops.garrison() && !position.has_begun) {
    position.armies[side].set_first_formations(position.armies[side].first_formations() + 1);
  }
  return formation;
}

void enrol_units(UnitRegister& unit_register, Formation& formation,
                 const Repeated<wire::Unit>& units) {
  unit_register.enrol(formation.number(), units);
  formation.set_full_sp(unit_register.full_sp(formation.number()));
}

/// Reduces the formation's stragglers by the share that belongs to a removed unit.
void drop_stragglers_of(const UnitRegister& unit_register, Formation& formation,
                        const UnitRegister::Correction& removal) {
  const int missing = sp_missing(formation);
  const int its_own =
      unit_register.find_unit_entry(formation.number(), removal.unit)->full_sp - removal.sp_before;
  const int left = missing == 0 ? 0 : formation.stragglers() * (missing - its_own) / missing;
  left > 0 ? formation.set_stragglers(left) : formation.clear_stragglers();
}

void sort_by_number(Repeated<Formation>& formations) {
  std::sort(
      formations.pointer_begin(), formations.pointer_end(),
      [](const Formation* one, const Formation* other) { return one->number() < other->number(); });
}

}  // namespace

void apply_troops(const Board& board, Position& position, const wire::Fact& fact) {
  const wire::TroopsSet& set = fact.troops_set();
  wire::Army& army = position.armies[set.side()];
  const wire::Troops& troops = set.troops();
  if (set.raised()) {
    *army.add_formations() = raised_from(position, set.side(), troops, set.is_namesake());
    // A formation that is raised in play has no step on the current card.
    army.mutable_formations()->rbegin()->set_finished(set.in_play());
    forget_sighting(army, troops.area());
  }
  // A platoon's units come from its roster.
  if (!has_platoons(board)) {
    UnitRegister& unit_register = position.registers[set.side()];
    Formation& formation = formation_in(army, troops.formation());
    if (std::optional<UnitRegister::Correction> correction = correction_in(fact, formation)) {
      correction->is_before_play = !position.has_begun;
      if (set.has_unit() && correction->sp == 0) {
        drop_stragglers_of(unit_register, formation, *correction);
      }
      unit_register.correct(formation.number(), *correction);
    } else if (set.raised() && !fact.reason().empty()) {
      // A stored fact may have given the umpire's new formation a lost one's entry.
      for (const std::string& unit : texts_of(
               unit_register.formation_entry(formation.number()).unit_entries, &UnitEntry::name)) {
        unit_register.correct(formation.number(), {.unit = unit});
      }
    }
    enrol_units(unit_register, formation, troops.units());
  }
  set_units(army, troops);
}

void apply_fact(Position& position, const wire::Recounted& recounted) {
  wire::Army& army = position.armies[recounted.side()];
  const Formation& given = recounted.formation();
  UnitRegister::FormationEntry entry{given.name()};
  std::ranges::transform(recounted.lines(), std::back_inserter(entry.unit_entries), entry_from);
  position.registers[recounted.side()].replace_entry(given.number(), std::move(entry));
  Formation* formation = find_by(*army.mutable_formations(), &Formation::number, given.number());
  if (given.units().empty()) {
    erase_by(*army.mutable_formations(), &Formation::number, given.number());
  } else if (formation != nullptr) {
    copy_strength(given, *formation);
  } else {
    *army.add_formations() = given;
    sort_by_number(*army.mutable_formations());
    forget_sighting(army, given.area());
  }
}

void apply_fact(Position& position, const wire::PoolRecounted& recounted) {
  position.armies[recounted.side()].set_replacements(recounted.sp());
}

void apply_fact(const Board& board, Position& position, const wire::Briefed& briefed) {
  if (briefed.has_replacements()) {
    position.armies[briefed.side()].set_replacements(briefed.replacements());
  }
  for (const wire::Sum& sum : briefed.resources()) {
    set_resource(board, position, briefed.side(), sum);
  }
}

void apply_fact(Position& position, const wire::Awaited& awaited) {
  Formation formation = raised_from(position, awaited.side(), awaited.troops());
  formation.set_arrives(awaited.troops().arrives());
  *formation.mutable_units() = awaited.troops().units();
  enrol_units(position.registers[awaited.side()], formation, formation.units());
  *position.armies[awaited.side()].add_awaited() = std::move(formation);
}

void apply_fact(Position& position, const wire::Arrived& arrived) {
  wire::Army& army = position.armies[arrived.side()];
  const Formation* awaited = find_by(army.awaited(), &Formation::name, arrived.formation());
  ensure(awaited != nullptr, "a fact names a formation that is awaited");
  Formation& formation = *army.add_formations() = *awaited;
  erase_by(*army.mutable_awaited(), &Formation::name, arrived.formation());
  formation.clear_arrives();
  formation.set_area(arrived.area());
  army.set_starting_sp(army.starting_sp() + sp_of(formation.units()));
  forget_sighting(army, arrived.area());
  position.last_entry = {arrived.area(), formation.command()};
  sort_by_number(*army.mutable_formations());
}

void apply_fact(const Board& board, Position& position, const wire::Turn& turn) {
  position.last_turn_begun = turn.number();
  if (keeps_turns(board.setting())) {
    *position.table.mutable_turn() = turn;
  }
  position.table.clear_events();
  for (const Side side : position.sides) {
    position.armies[side].clear_recruited_at();
    for (Formation& formation : *position.armies[side].mutable_formations()) {
      formation.clear_replaced();
      formation.clear_draft_group();
    }
  }
}

void apply_fact(Position& position, const wire::StrengthChanged& changed) {
  wire::Army& army = position.armies[changed.side()];
  if (changed.troops().units().empty()) {
    return set_units(army, changed.troops());
  }
  Formation& formation = formation_in(army, changed.troops().formation());
  *formation.mutable_units() = changed.troops().units();
  // The first release stored facts that rebuild a unit beyond its corrected full strength, and the
  // roll must rise to match them. For any other fact this changes nothing.
  enrol_units(position.registers[changed.side()], formation, formation.units());
  if (changed.cause() == wire::StrengthChanged::RECOVERY) {
    formation.clear_stragglers();
  } else if (changed.cause() == wire::StrengthChanged::REPLACEMENTS) {
    for (Formation& member : *army.mutable_formations()) {
      if (are_in_one_draft_group(member, formation)) {
        member.set_replaced(member.replaced() + changed.sp());
      }
    }
    army.set_replacements(army.replacements() - changed.sp());
  }
}

void apply_fact(Position& position, const wire::Straggled& straggled) {
  formation_in(position.armies[straggled.side()], straggled.formation())
      .set_stragglers(straggled.sp());
}

}  // namespace vedette::rules
