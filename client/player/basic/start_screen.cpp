#include "client/player/start_screen.h"

#include "client/console/joining.h"

namespace vedette::client {

// Without ncurses there is no menu, and the likeliest wish is to take a seat.
void run_start_screen() {
  join_campaign({}, ClientProgram::kPlayer);
}

}  // namespace vedette::client
