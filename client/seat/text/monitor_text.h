#pragma once

#include <string>
#include <vector>

#include "common/base/clock.h"
#include "common/base/words.h"
#include "common/formats/rich_text.h"
#include "common/map/board.h"
#include "common/text/reports/message_json.h"
#include "proto/umpire/monitor.pb.h"

namespace vedette::client {

/// Returns the waits without the sides' part in a disputed battle. That is one job, and the
/// umpire's, though either side could also report again.
std::vector<const umpire::Wait*> distinct_waits(const umpire::Monitor& monitor);
/// Returns text such as "Red to play the card".
std::string awaited_text(const Board& board, const umpire::Wait& wait);
/// Returns text such as "Red to play the card, for 3 minutes".
std::string wait_text(const Board& board, const umpire::Wait& wait, Time now);
/// Returns text such as "Red: connected from 192.0.2.7".
std::string presence_text(const Board& board, const umpire::Presence& presence);
Strings health_text(const umpire::Health& health, Time now);
/// Lists who is awaited and who is connected, and ends with the server's health.
RichText describe_monitor(const Board& board, const umpire::Monitor& monitor, Time now);
Strings monitor_text(const Board& board, const umpire::Monitor& monitor, Time now);

/// Says who has connected or left between the two.
Strings presence_changes(const Board& board, const umpire::Monitor& before,
                         const umpire::Monitor& after);

Json monitor_json(const Board& board, const umpire::Monitor& monitor);

/// Returns text such as "has missed 2 deadlines in a row", or nothing if that is not worth telling.
std::string missed_phrase(const umpire::Presence& presence);

}  // namespace vedette::client
