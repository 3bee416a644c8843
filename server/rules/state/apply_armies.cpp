#include "server/rules/state/apply_armies.h"

#include <algorithm>

#include "common/base/failure.h"
#include "server/rules/state/armies.h"

namespace vedette::rules {
namespace {

/// It has no units yet.
Formation raised_from(Position& position, Side side, const wire::Troops& troops) {
  Formation formation;
  formation.set_name(troops.formation());
  formation.set_number(position.rolls[side].open(troops.formation()));
  formation.set_area(troops.area());
  if (troops.has_commander()) {
    formation.set_commander(troops.commander());
  }
  if (troops.has_command()) {
    formation.set_command(troops.command());
  }
  if (troops.garrison()) {
    formation.set_garrison(true);
  } else if (!position.has_begun) {
    position.armies[side].set_first_formations(position.armies[side].first_formations() + 1);
  }
  return formation;
}

void enrol_units(MusterRoll& roll, Formation& formation, const Repeated<wire::Unit>& units) {
  roll.enrol(formation.number(), units);
  formation.set_full_sp(roll.full_sp(formation.number()));
}

}  // namespace

void apply_fact(const Board& board, Position& position, const wire::TroopsSet& set) {
  wire::Army& army = position.armies[set.side()];
  const wire::Troops& troops = set.troops();
  if (set.raised()) {
    *army.add_formations() = raised_from(position, set.side(), troops);
    forget_sighting(army, troops.area());
  }
  // A platoon's units come from its roster.
  if (!has_platoons(board)) {
    enrol_units(position.rolls[set.side()], formation_in(army, troops.formation()), troops.units());
  }
  set_units(army, troops);
}

void apply_fact(Position& position, const wire::Briefed& briefed) {
  if (briefed.has_replacements()) {
    position.armies[briefed.side()].set_replacements(briefed.replacements());
  }
}

void apply_fact(Position& position, const wire::Awaited& awaited) {
  Formation formation = raised_from(position, awaited.side(), awaited.troops());
  formation.set_arrives(awaited.troops().arrives());
  *formation.mutable_units() = awaited.troops().units();
  enrol_units(position.rolls[awaited.side()], formation, formation.units());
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
  Repeated<Formation>& all = *army.mutable_formations();
  std::sort(
      all.pointer_begin(), all.pointer_end(),
      [](const Formation* one, const Formation* other) { return one->number() < other->number(); });
}

void apply_fact(const Board& board, Position& position, const wire::Turn& turn) {
  position.last_turn_begun = turn.number();
  if (board.setting().has_calendar()) {
    *position.table.mutable_turn() = turn;
  }
  for (const Side side : kSides) {
    for (Formation& formation : *position.armies[side].mutable_formations()) {
      formation.clear_replaced();
    }
  }
}

void apply_fact(Position& position, const wire::StrengthChanged& changed) {
  wire::Army& army = position.armies[changed.side()];
  Formation& formation = formation_in(army, changed.troops().formation());
  *formation.mutable_units() = changed.troops().units();
  if (changed.cause() == wire::StrengthChanged::RECOVERY) {
    formation.clear_stragglers();
  } else if (changed.cause() == wire::StrengthChanged::REPLACEMENTS) {
    formation.set_replaced(formation.replaced() + changed.sp());
    army.set_replacements(army.replacements() - changed.sp());
  }
}

void apply_fact(Position& position, const wire::Straggled& straggled) {
  formation_in(position.armies[straggled.side()], straggled.formation())
      .set_stragglers(straggled.sp());
}

}  // namespace vedette::rules
