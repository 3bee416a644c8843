#pragma once

#include <vector>

#include "common/orders/duties.h"
#include "server/rules/state/game.h"

namespace vedette::host {

/// Returns what a client would find to be its duties from the seat's view.
std::vector<Duty> duties_of(const rules::Game& game, const wire::Seat& seat);

/// True for a duty that a deadline times.
inline bool is_timed(const Duty& duty) {
  return duty.kind == Duty::Kind::kWriteOrders || duty.kind == Duty::Kind::kPlayCard;
}

}  // namespace vedette::host
