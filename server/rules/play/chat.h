#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

MaybeRefusal say(Play& play, wire::Said said);

}  // namespace vedette::rules
