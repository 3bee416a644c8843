#pragma once

#include <span>
#include <string>

#include "client/seat/state/client_state.h"

namespace vedette::web {

using client::ClientState;

/// What a page has on show: the seat's own present, another side's, or a moment of the past.
struct Sight {
  const ClientState& state;
  const wire::View& view;
  std::span<const wire::Report> log;
  bool is_past = false;
};

inline Sight own_sight(const ClientState& state) {
  return {state, state.view, state.log};
}

inline bool is_umpire(const ClientState& state) {
  return state.seat.audience() == wire::UMPIRE;
}

/// What the side on show knows, with the seat's own part of it to order.
inline SideKnowledge knowledge_of(const Sight& sight) {
  return vedette::knowledge_of(sight.state.board, sight.view, sight.state.seat.command());
}

}  // namespace vedette::web
