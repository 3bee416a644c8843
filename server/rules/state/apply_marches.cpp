#include "server/rules/state/apply_marches.h"

#include <functional>

#include "common/reports/fact_traits.h"
#include "common/terms/repeated.h"
#include "common/terms/sides.h"
#include "server/rules/state/armies.h"

namespace vedette::rules {

void apply_fact(Position& position, const wire::MarchOrdered& ordered) {
  Formation& formation = formation_in(position.armies[ordered.side()], ordered.formation());
  formation.clear_destination();
  if (!ordered.route().empty()) {
    formation.set_destination(ordered.route(ordered.route_size() - 1));
  }
}

void apply_fact(Position& position, const wire::MarchingChanged& changed) {
  wire::Army& army = position.armies[changed.side()];
  const bool starts = changed.marching() == wire::AUTOMATIC;
  if (!changed.has_command()) {
    army.set_marching(changed.marching());
  } else if (starts) {
    army.add_marching_commands(changed.command());
  } else {
    erase_by(*army.mutable_marching_commands(), std::identity{}, changed.command());
  }
  // When one command stops for an alarm, the others have yet to.
  if (!changed.has_command() || starts) {
    position.alarmed[changed.side()] = false;
  }
}

void note_alarms(Position& position, const journal::Event& event) {
  for (const Side side : kSides) {
    if (contains(event.told(), audience_of(side)) && traits_of(event.fact(), side).alarms) {
      position.alarmed[side] = true;
    }
  }
}

}  // namespace vedette::rules
