#pragma once

#include <string>

#include "server/host/campaign/page_reader.h"

namespace vedette::publish {

/// Returns a campaign's story as one self-contained page: a replay, and the gazettes bound
/// together. It holds only what `reader` may know, which for the umpire is every side's view and
/// the truth.
std::string chronicle_page(const host::Campaign& campaign, const host::PageReader& reader);

}  // namespace vedette::publish
