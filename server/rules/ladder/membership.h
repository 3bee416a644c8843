#pragma once

#include <string>

#include "common/terms/refusal.h"
#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Who is in a ladder.

MaybeRefusal add_platoon(Play& play, const wire::Enlistment& ruling);
/// A platoon that retires keeps its record, and can return.
MaybeRefusal retire(Play& play, const std::string& platoon, bool returns);

}  // namespace vedette::rules
