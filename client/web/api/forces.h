#pragma once

#include "client/web/api/conversions.h"

namespace vedette::web {

/// Adds the formations that the view knows, those still to come, and what it has seen of the enemy.
void add_forces(page::Battlefield& battlefield, const DisplayedView& displayed);

}  // namespace vedette::web
