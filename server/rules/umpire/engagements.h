#pragma once

#include "proto/umpire/ruling.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 16.
MaybeRefusal force_engagement(Play& play, const umpire::Engage& ruling);

}  // namespace vedette::rules
