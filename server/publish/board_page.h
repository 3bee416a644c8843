#pragma once

#include <map>
#include <string>
#include <string_view>

#include "server/host/campaign/campaign.h"
#include "server/host/storage/storage.h"

namespace vedette::publish {

/// The page for the projector. It is made from the public's view and log alone.

/// What changes as play goes on.
std::string board_html(const host::Campaign& campaign, host::CampaignId id);
/// Where a board asks for its map's picture. Empty if it has none.
std::string picture_path(const Board& board, host::CampaignId id);
/// A board or the index, with the script that keeps it live.
std::string board_page(std::string_view title, std::string part);
/// Links to each campaign's board.
std::string board_index_html(const std::map<host::CampaignId, std::string>& campaigns);

}  // namespace vedette::publish
