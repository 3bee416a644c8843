#pragma once

#include <string>

#include "common/game/verdict.h"
#include "proto/wire/order.pb.h"
#include "server/rules/play.h"

namespace vedette::rules {

/// Who is in a ladder, and when it starts and ends.

Verdict add_platoon(Play& play, const wire::Enlistment& ruling);
/// A platoon that retires keeps its record, and can return.
Verdict retire(Play& play, const std::string& platoon, bool returns);

Verdict declare_platoon_ready(Play& play, const std::string& platoon, const wire::Ready& order);
bool is_ladder_ready(const Play& play);
/// Platoon rule 14.
bool is_season_over(const Play& play);

}  // namespace vedette::rules
