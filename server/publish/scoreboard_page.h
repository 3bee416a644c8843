#pragma once

#include <map>
#include <string>
#include <string_view>

#include "server/host/campaign/campaign.h"
#include "server/host/storage/storage.h"

namespace vedette::publish {

/// These functions make the public scoreboard, which is a page for a projector. It uses only the
/// public's view and log.

/// Returns the part of the scoreboard that changes as play goes on.
std::string scoreboard_html(const host::Campaign& campaign, host::CampaignId id);
/// Returns the path at which a scoreboard asks for its map's picture, or an empty text if it has
/// none.
std::string picture_path(const Board& board, host::CampaignId id);
/// Wraps a scoreboard or the index in a page, with the script that keeps it up to date.
std::string scoreboard_page(std::string_view title, std::string part);
/// Returns the index, which links to each campaign's scoreboard.
std::string scoreboard_index_html(const std::map<host::CampaignId, std::string>& campaigns);

}  // namespace vedette::publish
