#pragma once

#include "server/host/campaign/campaign.h"

namespace vedette::host {

/// Says whom a chronicle or a gazette is written for.
struct PageReader {
  /// The page tells of play as far as this audience knows it.
  Audience audience = wire::PUBLIC;
  /// The page has the write-ups that this seat may read. A blank seat reads the published ones.
  wire::Seat seat{};
};

/// Returns the reader for a seat that asks for that audience's page, which it must be allowed. The
/// end of a campaign lifts the fog from play, but publishes no write-up.
PageReader page_reader(const Campaign& campaign, wire::Seat seat, Audience owner);

}  // namespace vedette::host
