#pragma once

#include <string_view>

#include "common/army/forces.h"
#include "server/rules/state/position.h"

/// Several kinds of fact share these changes to an army. Only `apply` uses them.
namespace vedette::rules {

Formation& formation_in(wire::Army& army, std::string_view name);
void set_status(Formation& formation, Formation::Status status, Area target = wire::NO_AREA);
void end_march(Formation& formation);

/// Replaces the formation's units, or removes the formation if there are none (rule 4).
void set_units(wire::Army& army, const wire::Troops& troops);
void spend_point(wire::Army& army, Formation& formation, bool finishes);
void sort_by_area(Repeated<wire::Sighting>& sightings);
void record_sighting(Repeated<wire::Sighting>& sightings, const wire::Sighting& sighting);
void forget_sighting(wire::Army& army, Area area);

/// Counts the formations that have yet to take their step on an Ace.
int formations_to_step(const wire::Army& army);

/// Records which command took the town. An empty name removes the record.
void set_taker(wire::Army& army, Area town, const std::string& command);

}  // namespace vedette::rules
