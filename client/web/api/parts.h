#pragma once

#include <span>
#include <string>

#include "client/web/api/conversions.h"

// These functions make the parts that a page is drawn from, which proto/page/parts.proto describes.
namespace vedette::web {

page::Seat seat_part(const ClientState& state);
/// The campaign must have a map.
page::Ground ground_part(const Board& board);
page::Situation situation_part(const DisplayedView& displayed);
page::BattleList battles_part(const ClientState& state);
page::League league_part(const ClientState& state);
page::UmpireTools umpire_part(const ClientState& state);
page::Personal personal_part(const ClientState& state);
page::Log log_part(const DisplayedView& displayed);
/// `talk_reports` has the numbers of the reports that are talk.
page::Talk talk_part(const ClientState& state, std::span<const int> talk_reports);

/// Makes the situation's map, in a campaign that has one.
page::Battlefield battlefield_message(const DisplayedView& displayed);
page::Tonight tonight_message(const ClientState& state);
page::Summary seat_summary(const ClientState& state);
/// Returns the weighty entries between two reports.
page::Log older_news(const DisplayedView& displayed, const page::NewsRequest& request);
/// Returns a value that changes whenever an order on the map might mean something else.
std::string position_etag(const ClientState& state);

}  // namespace vedette::web
