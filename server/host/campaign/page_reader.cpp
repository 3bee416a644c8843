#include "server/host/campaign/page_reader.h"

#include <utility>

#include "server/rules/context/fog.h"

namespace vedette::host {

PageReader page_reader(const Campaign& campaign, wire::Seat seat, Audience owner) {
  if (seat.audience() == wire::UMPIRE && owner != wire::UMPIRE) {
    seat.Clear();
    seat.set_audience(owner);
  }
  const bool knows_all =
      rules::may_read(campaign.game().board(), campaign.game().position(), owner, wire::UMPIRE);
  return {knows_all ? wire::UMPIRE : owner, std::move(seat)};
}

}  // namespace vedette::host
