#pragma once

#include <span>
#include <vector>

#include "common/army/forces.h"
#include "common/orders/side_knowledge.h"
#include "common/protocol/refusal.h"
#include "proto/wire/order.pb.h"

namespace vedette {

/// These functions say which standing orders a formation may be given (campaign rule 19).

/// Returns the formation's waypoints and then its destination. The list is empty if it has no
/// march.
std::vector<Area> stops_of(const Formation& formation);
std::vector<Area> stops_of(const wire::March& march);

/// Returns a march through the stops. A march with no stops cancels the present one.
wire::March make_march(const std::string& formation, std::span<const Area> stops);

/// Returns the first of the formation's stops. The formation must have a march.
inline Area next_stop(const Formation& formation) {
  return formation.orders().via().empty() ? formation.destination() : formation.orders().via(0);
}

/// Returns 0 if no formation has been given first call on the points.
int highest_priority(const wire::Army& army);

/// Checks that the seat may give the formation standing orders now.
MaybeRefusal check_may_instruct(const SideKnowledge& knowledge, std::string_view formation);

/// Returns whether the pace is orders, and the seat has deployed and has yet to seal.
bool is_writing_orders(const SideKnowledge& knowledge);

MaybeRefusal check_march(const SideKnowledge& knowledge, const wire::March& march);
MaybeRefusal check_instruction(const SideKnowledge& knowledge,
                               const wire::Instruction& instruction);

}  // namespace vedette
