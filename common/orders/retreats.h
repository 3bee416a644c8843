#pragma once

#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"

namespace vedette {

/// Checks a chosen line of retreat (campaign rule 15). It does not ask whether the area will be
/// open, since the side may not know.
MaybeRefusal check_retreat(const SideKnowledge& knowledge, const wire::Retreat& retreat);

/// Returns whether the formation holds the area of an open battle, and so would have to retreat if
/// it were beaten.
bool may_have_to_retreat(const SideKnowledge& knowledge, const Formation& formation);

}  // namespace vedette
