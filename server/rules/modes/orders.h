#pragma once

#include <string>

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Whose order it is. In a ladder there is no side; a side with no platoon decides for all of its
/// own.
struct Actor {
  Side side = wire::NO_SIDE;
  std::string platoon{};
};

/// Carries out an order, or refuses it and emits nothing. `play_on` comes next.
Verdict give_order(Play& play, const Actor& actor, const wire::Order& order);

}  // namespace vedette::rules
