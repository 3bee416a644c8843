#pragma once

#include <string_view>

#include "common/orders/outlook.h"
#include "proto/wire/order.pb.h"

namespace vedette {

/// Rule 6 and campaign rules 5 to 7: which changes a side may make to its formations, and why not.

/// Without garrisons, and with those that have yet to arrive.
int formations_in_field(const wire::Army& army);
int most_formations(const wire::Rules& rules, const wire::Army& army);
/// The SP that the formation may still be given, once its stragglers are back.
int room_in(const wire::Rules& rules, const Formation& formation);
/// Whether the formation has room for that many more units and SP.
Verdict check_takes(const wire::Rules& rules, const Formation& formation, int units, int sp);

/// The formations that it could now exchange units with.
Lines partners_of(const Outlook& outlook, const Formation& formation);

Verdict check_transfer(const Outlook& outlook, const wire::Transfer& transfer);
Verdict check_detach(const Outlook& outlook, const wire::Detach& detach);
Verdict check_merge(const Outlook& outlook, const wire::Merge& merge);
Verdict check_rename(const Outlook& outlook, const wire::Rename& rename);

/// Whether none of the army's formations has the name, but for `bearer`.
Verdict check_formation_name(const wire::Army& army, std::string_view name,
                             std::string_view bearer = {});

}  // namespace vedette
