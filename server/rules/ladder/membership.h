#pragma once

#include <string>

#include "common/terms/refusal.h"
#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// These functions add platoons to a ladder and retire them.

MaybeRefusal add_platoon(Play& context, const wire::Enlistment& ruling);
/// A platoon that retires keeps its record, and can return.
MaybeRefusal retire(Play& context, const std::string& platoon, bool returns);

}  // namespace vedette::rules
