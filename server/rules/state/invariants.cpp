#include "server/rules/state/invariants.h"

#include <algorithm>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/map/relations.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/numbers.h"

namespace vedette::rules {
namespace {

void ensure_status(const Board& board, const Position& position, Side side,
                   const Formation& formation) {
  const auto battles =
      std::count_if(position.battles.begin(), position.battles.end(), [&](const Battle& battle) {
        return !is_fixture(battle) && find_troops(battle, side, formation.name()) != nullptr;
      });
  ensure(battles == (formation.status() == Formation::ENGAGED ? 1 : 0),
         "a formation is engaged exactly when it is in a battle");
  const bool has_target =
      formation.status() != Formation::FREE && formation.status() != Formation::ENGAGED;
  ensure(has_target ? board.adjacent(formation.area(), formation.target())
                    : formation.target() == wire::NO_AREA,
         "a target is adjacent");
  ensure(!formation.has_part_step() ||
             (formation.status() != Formation::ENGAGED && formation.part_step().paid() > 0 &&
              formation.part_step().paid() < limits::kStepCost),
         "only part of a step is kept, and none in a battle");
  ensure(formation.status() != Formation::PINNED ||
             is_side(enemy_at(position, side, formation.target())),
         "a pin has an enemy behind it");
  ensure(formation.status() != Formation::WATCHING ||
             count_at(position.armies[side], formation.target()) == 0,
         "nobody watches a friend");
}

/// Returns the area of each formation, in rising order.
std::vector<Area> areas_of(const wire::Army& army) {
  std::vector<Area> areas;
  areas.reserve(static_cast<std::size_t>(army.formations_size()));
  for (const Formation& formation : army.formations()) {
    areas.push_back(formation.area());
  }
  std::ranges::sort(areas);
  return areas;
}

template <typename Named>
bool are_named_apart(const Repeated<Named>& all) {
  std::vector<std::string_view> names;
  names.reserve(static_cast<std::size_t>(all.size()));
  for (const Named& one : all) {
    names.emplace_back(one.name());
  }
  std::ranges::sort(names);
  return std::ranges::adjacent_find(names) == names.end();
}

void ensure_army(const Board& board, const Position& position, Side side,
                 const PerSide<std::vector<Area>>& areas) {
  const wire::Army& army = position.armies[side];
  ensure(army.points() >= 0 && (points_left(army) == 0 || side_of(position.table.card()) == side),
         "only the card's side has points");
  ensure(army.formations().empty() || !is_out(position.table, side),
         "a side that is out has no formations");
  ensure(army.replacements() >= 0, "no pool is overdrawn");
  ensure(are_named_apart(army.formations()), "formations have different names");
  for (const Formation& formation : army.formations()) {
    ensure(board.passable(formation.area()), "formations stand on passable ground");
    const int limit = board.rules().stack_limit();
    ensure(std::ssize(std::ranges::equal_range(areas[side], formation.area())) <= limit ||
               stacked_at(army, formation.area()) <= limit,
           "stacks are within the limit");
    ensure(!formation.garrison() || formation.target() == wire::NO_AREA, "a garrison faces nobody");
    ensure(!formation.has_full_sp() || sp_of(formation.units()) <= formation.full_sp(),
           "no formation is above full strength");
    ensure(
        position.registers[side].formation_entry(formation.number()).formation == formation.name(),
        "a formation is in the register under its number");
    ensure(!any_of(position.sides,
                   [&](Side other) {
                     return other != side &&
                            std::ranges::binary_search(areas[other], formation.area());
                   }),
           "sides never share an area");
    ensure(!formation.units().empty(), "no formation is empty");
    for (const wire::Unit& unit : formation.units()) {
      ensure(unit.sp() >= 1 && unit.sp() <= limits::kUnitSp, "every unit has some SP");
    }
    ensure_status(board, position, side, formation);
  }
}

void ensure_battle(const Position& position, const Battle& battle) {
  for (const Side side : sides_in(battle)) {
    ensure(!force_of(battle, side).empty(), "a battle has two parties");
    for (const wire::Troops& troops : own_troops(battle, side)) {
      const Formation* formation = find_formation(position.armies[side], troops.formation());
      ensure(formation != nullptr && formation->area() == troops.area() &&
                 sp_of(formation->units()) == sp_of(troops.units()),
             "a battle shows its formations as they are");
    }
  }
  ensure(
      count_at(position.armies[defender_of(battle)], battle.area()) ==
          std::count_if(battle.defenders().begin(), battle.defenders().end(),
                        [&](const wire::Troops& troops) { return troops.area() == battle.area(); }),
      "the whole stack defends");
}

void ensure_item(const Item& item) {
  ensure(has_class(item) == contains(kClasses, item.class_()),
         "commanders and sections have a class, and nothing else has");
  ensure(!item.has_men() ||
             (item.kind() == Item::SECTION && item.men() >= 1 && item.men() <= limits::kMen),
         "only a section has men, and it has some");
  ensure(!item.out() || (is_kit(item) && item.kind() != Item::OTHER && item.origin() == Item::OWN &&
                         item.age() > 0),
         "only a platoon's own weapons and vehicles stay out");
}

void ensure_platoon(const Platoon& platoon) {
  ensure(
      names_of(platoon, Item::COMMANDER).size() == 1 && platoon.items(0).kind() == Item::COMMANDER,
      "a roster starts with its one commander");
  ensure(!names_of(platoon, Item::SECTION).empty(), "a platoon has a section");
  ensure(platoon.items_size() <= limits::kRosterLines, "a roster is within the limit");
  ensure(platoon.streak() >= 0 && platoon.streak() < kDefeatsToSack,
         "nobody outlasts a fourth defeat");
  ensure(are_named_apart(platoon.items()), "a roster's lines have different names");
  for (const Item& item : platoon.items()) {
    ensure_item(item);
  }
}

void ensure_platoons(const Position& position) {
  std::vector<std::string_view> playing;
  for (const Battle& battle : position.battles) {
    for (const auto* force : {&battle.attackers(), &battle.defenders()}) {
      for (const wire::Troops& troops : *force) {
        playing.emplace_back(troops.formation());
      }
    }
  }
  std::ranges::sort(playing);
  for (const Career& career : position.careers) {
    ensure(std::ranges::equal_range(playing, std::string_view{career.name}).size() <= 1,
           "a platoon has one open game at a time");
    ensure_platoon(platoon_in(position, career.name));
  }
}

}  // namespace

void ensure_invariants(const Board& board, const Position& position) {
  PerSide<std::vector<Area>> areas;
  for (const Side side : position.sides) {
    areas[side] = areas_of(position.armies[side]);
  }
  for (const Side side : position.sides) {
    ensure_army(board, position, side, areas);
  }
  for (const Battle& battle : position.battles) {
    if (!is_fixture(battle)) {
      ensure_battle(position, battle);
    }
  }
  if (!position.careers.empty()) {
    ensure_platoons(position);
  }
}

}  // namespace vedette::rules
