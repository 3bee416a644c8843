#include "server/rules/state/apply_marches.h"

#include "common/game/repeated.h"
#include "common/game/sides.h"
#include "server/rules/state/armies.h"

namespace vedette::rules {
namespace {
bool is_alarming(const wire::Fact& fact, Side side) {
  return fact.has_scouted() || fact.has_observed() || fact.has_disclosed() ||
         fact.has_battle_opened() || fact.has_advance_blocked() || fact.has_rule_changed() ||
         fact.has_amended() || fact.moved().cause() == wire::Moved::RULING ||
         (fact.has_town_changed() && fact.town_changed().owner() != side);
}
}  // namespace

void apply_fact(Position& position, const wire::MarchOrdered& ordered) {
  Formation& formation = formation_in(position.armies[ordered.side()], ordered.formation());
  formation.clear_destination();
  if (!ordered.route().empty()) {
    formation.set_destination(ordered.route(ordered.route_size() - 1));
  }
}

void apply_fact(Position& position, const wire::MarchingChanged& changed) {
  position.armies[changed.side()].set_marching(changed.marching());
  position.alarmed[changed.side()] = false;
}

void note_alarms(Position& position, const journal::Event& event) {
  for (const Side side : kSides) {
    if (is_alarming(event.fact(), side) && contains(event.told(), audience_of(side))) {
      position.alarmed[side] = true;
    }
  }
}

}  // namespace vedette::rules
