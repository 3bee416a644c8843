#pragma once

#include <stop_token>

#include "client/link/seat_session.h"
#include "common/bot/level.h"

namespace vedette::client {

/// Throws a Failure unless the seat is a side's or a platoon's.
void check_bot_can_play(const ClientState& state);

/// Plays the session's side until the campaign ends or a stop is requested.
void play_as_bot(SeatSession& session, bot::Level level, const std::stop_token& stop = {});

}  // namespace vedette::client
