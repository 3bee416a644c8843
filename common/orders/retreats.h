#pragma once

#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"

namespace vedette {

/// Campaign rule 15. Whether the area will be open is not asked, since the side may not know.
MaybeRefusal check_retreat(const SideKnowledge& knowledge, const wire::Retreat& retreat);

/// Whether it holds the area of an open battle, and so would have to retreat if it were beaten.
bool may_have_to_retreat(const SideKnowledge& knowledge, const Formation& formation);

}  // namespace vedette
