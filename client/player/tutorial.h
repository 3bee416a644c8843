#pragma once

#include <span>
#include <string>
#include <string_view>

#include "client/seat/state/client_state.h"

namespace vedette::client {

/// One chapter of the tutorial: a solo game on scripted cards, with a coach.
struct Tutorial {
  std::string_view name;
  /// The scenario is a built-in name, or a scenario's whole text.
  std::string_view scenario;
  std::string_view chance;
  /// The lesson says what to try next. It goes by the position, so it still makes sense if the
  /// player strays.
  std::string (*lesson)(const ClientState&);
};

/// Returns the chapter on the map, and then the one on platoons.
std::span<const Tutorial> tutorials();

}  // namespace vedette::client
