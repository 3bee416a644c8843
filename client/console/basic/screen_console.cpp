#include "client/console/screen_console.h"

#include "client/console/plain_console.h"

// Without ncurses there is no full screen, and the plain console takes its place.
namespace vedette::client {

bool can_use_screen() {
  return false;
}

std::string run_screen_console(SeatSession& session, SeatProgressFile& progress,
                               const ScreenOptions& /*options*/) {
  return run_plain_console(session, progress);
}

}  // namespace vedette::client
