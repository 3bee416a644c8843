#pragma once

#include <string>

#include "server/host/campaign/campaign.h"

namespace vedette::publish {

/// Returns a campaign's story as one self-contained page. It holds only what `reader` may know: its
/// own view, or for the umpire and once the campaign has ended, both sides' and the truth.
std::string chronicle_page(const host::Campaign& campaign, Audience reader);

}  // namespace vedette::publish
