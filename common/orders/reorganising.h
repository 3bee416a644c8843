#pragma once

#include <string_view>

#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"

namespace vedette {

/// These functions say which changes a side may make to its formations (rule 6 and campaign rules 5
/// to 7).

/// Counts the army's formations, with those that have yet to arrive and without garrisons.
int formations_in_field(const wire::Army& army);
int formation_limit(const wire::Rules& rules, const wire::Army& army);
/// Returns the SP that the formation may still be given, once its stragglers are back.
int room_in(const wire::Rules& rules, const Formation& formation);
/// Checks that the formation has room for that many more units and SP.
MaybeRefusal check_takes(const wire::Rules& rules, const Formation& formation, int units, int sp);

/// Returns the formations that this one could exchange units with now.
Strings partners_of(const SideKnowledge& knowledge, const Formation& formation);

MaybeRefusal check_transfer(const SideKnowledge& knowledge, const wire::Transfer& transfer);
MaybeRefusal check_detach(const SideKnowledge& knowledge, const wire::Detach& detach);
MaybeRefusal check_merge(const SideKnowledge& knowledge, const wire::Merge& merge);
MaybeRefusal check_rename(const SideKnowledge& knowledge, const wire::Rename& rename);

/// Checks that the name is valid, and that no formation of the army but `bearer` has it.
MaybeRefusal check_formation_name(const wire::Army& army, std::string_view name,
                                  std::string_view bearer = {});

}  // namespace vedette
