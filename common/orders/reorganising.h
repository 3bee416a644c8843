#pragma once

#include <string_view>

#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"

namespace vedette {

/// Rule 6 and campaign rules 5 to 7: which changes a side may make to its formations, and why not.

/// Without garrisons, and with those that have yet to arrive.
int formations_in_field(const wire::Army& army);
int most_formations(const wire::Rules& rules, const wire::Army& army);
/// The SP that the formation may still be given, once its stragglers are back.
int room_in(const wire::Rules& rules, const Formation& formation);
/// Whether the formation has room for that many more units and SP.
MaybeRefusal check_takes(const wire::Rules& rules, const Formation& formation, int units, int sp);

/// The formations that it could now exchange units with.
Strings partners_of(const SideKnowledge& knowledge, const Formation& formation);

MaybeRefusal check_transfer(const SideKnowledge& knowledge, const wire::Transfer& transfer);
MaybeRefusal check_detach(const SideKnowledge& knowledge, const wire::Detach& detach);
MaybeRefusal check_merge(const SideKnowledge& knowledge, const wire::Merge& merge);
MaybeRefusal check_rename(const SideKnowledge& knowledge, const wire::Rename& rename);

/// Whether none of the army's formations has the name, but for `bearer`.
MaybeRefusal check_formation_name(const wire::Army& army, std::string_view name,
                                  std::string_view bearer = {});

}  // namespace vedette
