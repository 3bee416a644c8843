#include "server/rules/umpire/corrections.h"

#include <algorithm>
#include <cstdint>

#include "common/army/commands.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/parties.h"
#include "common/map/relations.h"
#include "common/map/side_names.h"
#include "common/orders/deployment.h"
#include "common/orders/reorganising.h"
#include "server/rules/context/army_facts.h"
#include "server/rules/context/fog.h"
#include "server/rules/map/occupation.h"
#include "server/rules/realm/tagging.h"

namespace vedette::rules {
namespace {

MaybeRefusal check_army(const RuleContext& context, Side side) {
  if (is_out(context.table(), side)) {
    return refuse(Refusal::NOT_ALLOWED, "{} out of the campaign.",
                  side_subject(context.board(), side, "is"));
  }
  return check_side(context.board().setting(), context.board().armies(), side);
}

wire::Troops troops_named(const RuleContext& context, Side side, const std::string& formation) {
  return troops_of(*find_formation(context.army(side), formation));
}

MaybeRefusal check_standing_room(const RuleContext& context, Side side, Area area,
                                 bool is_garrison = false) {
  if (auto refusal = check_vacancy(context, side, area, is_garrison)) {
    return refusal;
  }
  // Outside the side's zone the enemy could still deploy on top of the formation.
  const bool deploying = context.table().phase() == wire::Table::DEPLOYMENT &&
                         context.rules().deployment() == wire::Rules::SECRET;
  return deploying ? check_in_zone(context.board(), side, area) : kAllowed;
}

MaybeRefusal check_sp(std::int64_t sp, int min) {
  if (sp >= min && sp <= limits::kUnitSp) {
    return kAllowed;
  }
  return refuse(Refusal::OVER_LIMIT, "Give from {} to {} SP, not {}.", min, limits::kUnitSp, sp);
}

wire::Unit normalised(wire::Unit unit) {
  unit.set_name(tidy(unit.name()));
  set_unit_type(unit, tidy(unit.type()));
  unit.set_quality(unit.quality().empty() ? std::string{kDefaultQuality}
                                          : lower_case(tidy(unit.quality())));
  return unit;
}

MaybeRefusal check_unit(const wire::Unit& unit) {
  if (auto refusal = check_name("unit name", unit.name())) {
    return refusal;
  }
  if (auto refusal = check_name("unit type", unit.type())) {
    return refusal;
  }
  if (auto refusal = check_name("quality", unit.quality())) {
    return refusal;
  }
  return check_sp(unit.sp(), 1);
}

MaybeRefusal raise_formation(RuleContext& context, const umpire::AddUnit& ruling,
                             const wire::Unit& unit) {
  if (auto refusal = check_army(context, ruling.side())) {
    return refusal;
  }
  const wire::Army& army = context.army(ruling.side());
  if (army.formations_size() + army.awaited_size() >= limits::kFormations) {
    return refuse(Refusal::OVER_LIMIT, "{} the limit of {} formations already.",
                  side_subject(context.board(), ruling.side(), "has"), limits::kFormations);
  }
  wire::Troops troops;
  troops.set_formation(tidy(ruling.formation()));
  troops.set_area(ruling.area());
  *troops.add_units() = unit;
  if (ruling.side() == wire::NEUTRAL) {
    troops.set_garrison(true);
  }
  // Without a command the formation would wait for the side's own seat, which nobody may hold.
  if (const Strings commands = commands_of(context.board().setting(), ruling.side());
      !commands.empty()) {
    troops.set_command(commands.front());
  }
  if (auto refusal = check_formation_name(army, troops.formation())) {
    return refusal;
  }
  if (auto refusal = check_standing_room(context, ruling.side(), ruling.area())) {
    return refusal;
  }
  set_troops(context, ruling.side(), troops);
  return kAllowed;
}

MaybeRefusal check_disengaged(const Formation& formation) {
  if (formation.status() != Formation::ENGAGED) {
    return kAllowed;
  }
  return refuse(Refusal::FORMATION_ENGAGED, "{} is engaged. Settle or void its battle first.",
                formation.name());
}

bool same_units(const wire::Troops& one, const wire::Troops& other) {
  return std::equal(one.units().begin(), one.units().end(), other.units().begin(),
                    other.units().end(), same<wire::Unit>);
}

wire::TroopsSet correction_of(const std::string& unit) {
  wire::TroopsSet details;
  details.set_unit(unit);
  return details;
}

void correct_troops(RuleContext& context, Side side, const wire::Troops& troops,
                    const wire::TroopsSet& details = {}) {
  set_troops(context, side, troops, details);
  update_battle(context, side, troops);
}

MaybeRefusal check_troops_to_tag(const RuleContext& context, const wire::Tagging& tagging) {
  if (auto refusal = check_exists(context, tagging.side(), tagging.formation())) {
    return refusal;
  }
  const Formation& formation = *find_formation(context.army(tagging.side()), tagging.formation());
  if (auto refusal = check_disengaged(formation); refusal || tagging.unit().empty()) {
    return refusal;
  }
  if (find_by(formation.units(), &wire::Unit::name, tagging.unit()) == nullptr) {
    return refuse_unknown_unit(formation.name(), formation.units(), tagging.unit());
  }
  return check_scope(ModeScope::kWithUnits, context.board().mode());
}

}  // namespace

MaybeRefusal check_exists(const RuleContext& context, Side side, const std::string& formation) {
  if (auto refusal = check_army(context, side)) {
    return refusal;
  }
  if (find_formation(context.army(side), formation) == nullptr) {
    return refuse_unknown_formation(context.board().setting(), context.army(side), formation);
  }
  return kAllowed;
}

MaybeRefusal correct(RuleContext& context, const umpire::Relocate& ruling) {
  if (auto refusal = check_exists(context, ruling.side(), ruling.formation())) {
    return refusal;
  }
  const Formation& formation = *find_formation(context.army(ruling.side()), ruling.formation());
  if (auto refusal = check_disengaged(formation)) {
    return refusal;
  }
  if (formation.area() == ruling.area()) {
    return refuse(Refusal::NOTHING_TO_DO, "{} is already at {}.", formation.name(),
                  context.board().name(ruling.area()));
  }
  if (auto refusal =
          check_standing_room(context, ruling.side(), ruling.area(), formation.garrison())) {
    return refusal;
  }
  relocate(context, ruling.side(), formation, ruling.area(), wire::Moved::RULING);
  return kAllowed;
}

MaybeRefusal correct(RuleContext& context, const wire::Strength& ruling) {
  if (auto refusal = check_exists(context, ruling.side(), ruling.formation())) {
    return refusal;
  }
  wire::Troops troops = troops_named(context, ruling.side(), ruling.formation());
  wire::Unit* unit = find_by(*troops.mutable_units(), &wire::Unit::name, ruling.unit());
  if (unit == nullptr) {
    return refuse_unknown_unit(troops.formation(), troops.units(), ruling.unit());
  }
  const std::int64_t sp =
      ruling.has_change() ? std::int64_t{unit->sp()} + ruling.change() : ruling.sp();
  if (auto refusal = check_sp(sp, 0)) {
    return refusal;
  }
  if (unit->sp() == sp) {
    return refuse(Refusal::NOTHING_TO_DO, "{} already has {} SP.", unit->name(), unit->sp());
  }
  wire::TroopsSet details = correction_of(ruling.unit());
  if (ruling.has_change()) {
    details.set_change(ruling.change());
  }
  unit->set_sp(static_cast<int>(sp));
  erase_by(*troops.mutable_units(), &wire::Unit::sp, 0);
  correct_troops(context, ruling.side(), troops, details);
  return kAllowed;
}

MaybeRefusal correct(RuleContext& context, const umpire::AddUnit& ruling) {
  const wire::Unit unit = normalised(ruling.unit());
  if (auto refusal = check_unit(unit)) {
    return refusal;
  }
  if (ruling.area() != wire::NO_AREA) {
    return raise_formation(context, ruling, unit);
  }
  if (auto refusal = check_exists(context, ruling.side(), ruling.formation())) {
    return refusal;
  }
  if (auto refusal = check_room_for_unit(
          *find_formation(context.army(ruling.side()), ruling.formation()), unit.name())) {
    return refusal;
  }
  wire::Troops troops = troops_named(context, ruling.side(), ruling.formation());
  *troops.add_units() = unit;
  correct_troops(context, ruling.side(), troops, correction_of(unit.name()));
  return kAllowed;
}

MaybeRefusal correct(RuleContext& context, const umpire::RemoveFormation& ruling) {
  if (auto refusal = check_exists(context, ruling.side(), ruling.formation())) {
    return refusal;
  }
  wire::Troops troops = troops_named(context, ruling.side(), ruling.formation());
  troops.clear_units();
  correct_troops(context, ruling.side(), troops);
  return kAllowed;
}

MaybeRefusal correct(RuleContext& context, const umpire::SetTown& ruling) {
  const wire::Town* town = context.board().town_at(ruling.area());
  if (town == nullptr) {
    return refuse(Refusal::NO_SUCH_AREA, "There is no town at {}.",
                  context.board().name(ruling.area()));
  }
  const wire::Setting& setting = context.board().setting();
  if (const std::vector<Side> left = sides_left(context.board(), context.table());
      ruling.owner() != wire::NO_SIDE && !contains(left, ruling.owner())) {
    return refuse(Refusal::BAD_REQUEST, "A town is {} or neutral.",
                  join(keywords(setting, left), ", "));
  }
  if (town_owner(context, ruling.area()) == ruling.owner()) {
    return refuse(Refusal::NOTHING_TO_DO, "{} is already {}.", town->name(),
                  keyword(setting, ruling.owner()));
  }
  context.emit(facts::town_changed(ruling.area(), ruling.owner()));
  return kAllowed;
}

MaybeRefusal correct(RuleContext& context, const wire::Assigned& ruling) {
  if (auto refusal = check_exists(context, ruling.side(), ruling.formation())) {
    return refusal;
  }
  if (auto refusal = check_command(context.board().setting(), ruling.side(), ruling.command())) {
    return refusal;
  }
  const Formation& formation = *find_formation(context.army(ruling.side()), ruling.formation());
  if (auto refusal = check_disengaged(formation)) {
    return refusal;
  }
  if (formation.command() == ruling.command()) {
    return refuse(Refusal::NOTHING_TO_DO, "{} is already under {}.", formation.name(),
                  ruling.command());
  }
  context.emit(facts::assigned(ruling));
  return kAllowed;
}

MaybeRefusal correct(RuleContext& context, const wire::Tagging& ruling) {
  wire::Tagging tagging = ruling;
  tagging.set_tag(tidy(ruling.tag()));
  if (auto refusal = check_name("tag", tagging.tag())) {
    return refusal;
  }
  if (tagging.town() == wire::NO_AREA) {
    if (auto refusal = check_troops_to_tag(context, tagging)) {
      return refusal;
    }
  } else if (context.board().town_at(tagging.town()) == nullptr) {
    return refuse(Refusal::NO_SUCH_AREA, "There is no town at {}.",
                  context.board().name(tagging.town()));
  } else {
    tagging.clear_side();
  }
  if (change_tag(context, tagging)) {
    return kAllowed;
  }
  return tagging.removes()
             ? refuse(Refusal::NOTHING_TO_DO, "It has no tag {}.", quote(tagging.tag()))
             : refuse(Refusal::NOTHING_TO_DO,
                      "It is already tagged {}, or has the limit of {} tags.", quote(tagging.tag()),
                      limits::kTags);
}

MaybeRefusal disclose_formation(RuleContext& context, const umpire::Disclose& ruling) {
  if (auto refusal = check_exists(context, ruling.side(), ruling.formation())) {
    return refusal;
  }
  std::vector<Side> rivals = rivals_of(sides_left(context.board(), context.table()), ruling.side());
  if (ruling.to() != wire::NO_SIDE) {
    if (auto refusal = check_side(context.board().setting(), rivals, ruling.to())) {
      return refusal;
    }
    rivals = {ruling.to()};
  }
  const wire::Troops troops = troops_named(context, ruling.side(), ruling.formation());
  wire::Sighting sighting = sight(context.board(), context.position(), ruling.side(), troops.area(),
                                  SightingDetail::kHeld);
  *sighting.mutable_troops()->add_formations() = troops;
  for (const Side rival : rivals) {
    context.emit(facts::disclosed(rival, sighting));
  }
  return kAllowed;
}

void update_battle(RuleContext& context, Side side, const wire::Troops& troops) {
  for (Battle battle : Battles{context.position().battles}) {
    wire::Troops* shown =
        takes_part(battle, side) ? find_mutable_troops(battle, side, troops.formation()) : nullptr;
    if (shown == nullptr || same_units(*shown, troops)) {
      continue;
    }
    *shown->mutable_units() = troops.units();
    erase_by(mutable_force_of(battle, side), &wire::Troops::units_size, 0);
    if (own_troops(battle, battle.attacker()).empty() ||
        find_by(battle.defenders(), &wire::Troops::area, battle.area()) == nullptr) {
      context.emit(facts::called_off(battle.number()));
    } else {
      reset_battle(context, battle);
    }
  }
}

void reset_battle(RuleContext& context, const Battle& battle) {
  context.emit(facts::battle_reset(without_result(battle)));
}

}  // namespace vedette::rules
