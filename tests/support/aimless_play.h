#pragma once

#include "server/simulation/match.h"

namespace vedette::test {

/// Takes any legal step, each as likely as any other.
simulation::Player aimless_player();

}  // namespace vedette::test
