#pragma once

#include "common/army/forces.h"

namespace vedette::rules {

/// Returns whether the point that the formation is about to spend earns it a free one (rule 30).
bool earns_free_point(const wire::Rules& rules, const Formation& formation);

}  // namespace vedette::rules
