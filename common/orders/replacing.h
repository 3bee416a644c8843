#pragma once

#include "common/orders/outlook.h"
#include "proto/wire/order.pb.h"

namespace vedette {

/// Campaign rule 11: which drafts a side may make on its pool, and why not.

/// How far the formation is below its starting SP.
int sp_missing(const Formation& formation);

/// The most that it could draw now, if it is not engaged and is in supply.
int most_replacements(const Outlook& outlook, const Formation& formation);

Verdict check_replace(const Outlook& outlook, const wire::Replace& replace);

}  // namespace vedette
