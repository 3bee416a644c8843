#pragma once

namespace vedette::client {

/// Offers a solo game, the tutorial, a code or a remembered seat, and plays what is chosen.
void run_start_screen();

}  // namespace vedette::client
