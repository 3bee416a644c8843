#pragma once

#include <string_view>

#include "common/army/forces.h"
#include "server/rules/state/position.h"

/// The changes to a side's army that several kinds of fact share. Only `apply` uses them.
namespace vedette::rules {

Formation& formation_in(wire::Army& army, std::string_view name);
void set_status(Formation& formation, Formation::Status status, Area target = wire::NO_AREA);
void end_march(Formation& formation);

/// With no units, the formation is removed (rule 4).
void set_units(wire::Army& army, const wire::Troops& troops);
void spend_point(wire::Army& army, Formation& formation, bool finishes);
void record_sighting(wire::Army& army, const wire::Sighting& sighting);
void forget_sighting(wire::Army& army, Area area);

/// On an Ace: those that have yet to take their step.
int formations_to_step(const wire::Army& army);

}  // namespace vedette::rules
