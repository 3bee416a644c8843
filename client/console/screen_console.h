#pragma once

#include <functional>
#include <string>

#include "client/link/remembered_seats.h"
#include "client/link/seat_session.h"

namespace vedette::client {

/// The ways in which a solo game or the tutorial changes the full-screen console.
struct ScreenOptions {
  /// The bell rings when the seat's turn comes. Against the bot that would be every other second.
  bool bell = true;
  /// The tutorial supplies this function, which says what to try next.
  std::function<std::string(const ClientState&)> coach{};
  /// The greeting is shown until the first key is pressed.
  std::string greeting{};
};

/// Tells whether a person is at a terminal that can show the full screen.
bool can_use_screen();

/// Returns the code of the seat that the user has gone on to, or an empty string.
std::string run_screen_console(SeatSession& session, SeatProgressFile& progress,
                               const ScreenOptions& options);

}  // namespace vedette::client
