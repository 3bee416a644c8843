#pragma once

#include <span>
#include <string>

#include "client/web/api/sight.h"
#include "common/text/reports/message_json.h"

namespace vedette::web {

/// The parts that a page is drawn from. page/parts.ts has their types, and each is made in the file
/// of its name.

Json seat_part(const ClientState& state);
/// Null without a map. It never changes.
Json ground_part(const Board& board);
/// What the seat is to do, with the map's pieces.
Json scene_part(const Sight& sight);
Json field_part(const Sight& sight);
/// Null unless the side on show has one to read.
Json dispatch_part(const Sight& sight);
Json battles_part(const ClientState& state);
/// Null without platoons.
Json league_part(const ClientState& state);
/// Null for any other seat.
Json umpire_part(const ClientState& state);
Json log_part(const Sight& sight);
/// The weighty entries between two reports, for a page whose unread news is older than its log.
Json older_news(const Sight& sight, int after, int before);
/// `said` has the numbers of the reports that are talk.
Json talk_part(const ClientState& state, std::span<const int> said);

/// False once a ladder has had its last round.
bool has_round_to_pair(const ClientState& state);
/// Changes whenever an order on the map might mean something else.
std::string position_mark(const ClientState& state);

}  // namespace vedette::web
