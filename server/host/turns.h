#pragma once

#include <set>
#include <string>

#include "common/base/words.h"
#include "server/host/campaign.h"

namespace vedette::host {

/// The names of the seats that have something to decide, or of all once the campaign is over.
std::set<std::string> wanted_seats(const Campaign& campaign);
/// Public facts for the club's turn program: the campaign, the seat, the phase and the card's
/// number.
Lines turn_notice(const Campaign& campaign, const std::string& seat);

}  // namespace vedette::host
