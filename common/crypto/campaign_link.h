#pragma once

#include <string>
#include <string_view>

namespace vedette {

/// Returns the few characters that stand for a campaign's name in a link. They are no secret.
std::string campaign_key(std::string_view campaign);
/// Returns a link that opens the players' page at whichever seat the device has in that campaign.
std::string campaign_link(std::string_view page, std::string_view campaign);
/// Returns the link to the campaign's latest public gazette. `board` ends with a slash.
std::string gazette_link(std::string_view board, std::string_view campaign);

}  // namespace vedette
