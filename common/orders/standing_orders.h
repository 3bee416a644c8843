#pragma once

#include <span>
#include <vector>

#include "common/army/forces.h"
#include "common/orders/side_knowledge.h"
#include "common/terms/refusal.h"
#include "proto/wire/order.pb.h"

namespace vedette {

/// Campaign rule 19: what a formation may be told.

/// Its waypoints, and then where it ends. Empty if it has no march.
std::vector<Area> stops_of(const Formation& formation);
std::vector<Area> stops_of(const wire::March& march);

/// With no stops, it cancels the march.
wire::March make_march(const std::string& formation, std::span<const Area> stops);

/// The first of them. It must have a march.
Area next_stop(const Formation& formation);

/// 0 if no formation has been given first call on the points.
int highest_priority(const wire::Army& army);

/// Whether the formation is the outlook's to give standing orders to now.
MaybeRefusal check_may_instruct(const SideKnowledge& knowledge, std::string_view formation);

/// Whether the outlook's seat is at the orders pace, has deployed and has yet to seal.
bool is_writing_orders(const SideKnowledge& knowledge);

MaybeRefusal check_march(const SideKnowledge& knowledge, const wire::March& march);
MaybeRefusal check_instruction(const SideKnowledge& knowledge,
                               const wire::Instruction& instruction);

}  // namespace vedette
