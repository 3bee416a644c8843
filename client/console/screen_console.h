#pragma once

#include <functional>
#include <string>

#include "client/link/seat_book.h"
#include "client/link/session.h"

namespace vedette::client {

struct ScreenOptions {
  /// Rings when the turn comes. Against the bot that would be every other second.
  bool bell = true;
  /// For the tutorial: what to try next.
  std::function<std::string(const ClientState&)> coach{};
  /// Shown until the first key.
  std::string greeting{};
};

/// Whether a person is at a terminal that can show the full screen.
bool can_use_screen();

/// Gives the code of the seat that the user has gone on to, or nothing.
std::string run_screen_console(Session& session, Bookmark& bookmark, const ScreenOptions& options);

}  // namespace vedette::client
