#pragma once

#include "common/army/forces.h"

namespace vedette::rules {

/// Rule 30: whether the point that the formation is about to spend gives it a free one.
bool earns_free_point(const wire::Rules& rules, const Formation& formation);

}  // namespace vedette::rules
