#include "server/host/connections/farewells.h"

#include <utility>
#include <vector>

#include <fmt/format.h>

namespace vedette::host {

using wire::Farewell;

Farewell farewell_for(Farewell::Cause cause, std::string message) {
  Farewell farewell;
  farewell.set_cause(cause);
  farewell.set_message(std::move(message));
  return farewell;
}

Farewell revoked_farewell() {
  return farewell_for(
      Farewell::CODE_REVOKED,
      "This code has been revoked or replaced. Ask the umpire or the host for a new one.");
}

Farewell deleted_farewell() {
  return farewell_for(Farewell::CAMPAIGN_UNAVAILABLE,
                      "The host has deleted this campaign. If the host brings it back, this code "
                      "will work again.");
}

std::optional<Farewell> farewell_if_outdated(const Campaign& campaign, Audience audience,
                                             ClientFeatures known) {
  std::vector<const wire::Army*> armies;
  for (const Side side : campaign.game().board().sides()) {
    if (audience == wire::UMPIRE || audience == audience_of(side)) {
      armies.push_back(&campaign.game().position().armies[side]);
    }
  }
  const Strings lacked = features_lacked(known, campaign.game().board().setting(), armies);
  if (lacked.empty()) {
    return std::nullopt;
  }
  return farewell_for(
      Farewell::PROTOCOL_MISMATCH,
      fmt::format(
          "This campaign has {}, which the client does not know. Update Vedette on the client.",
          list_of(lacked)));
}

void dismiss_unfit(ConnectionRegistry& connections, CampaignId id, const Campaign& campaign) {
  for (const Connection* connection : connections.to_campaign(id)) {
    std::optional<Farewell> farewell;
    if (campaign.seats().holder_of(connection->identity) == nullptr &&
        campaign.seats().requested_key(connection->identity) == nullptr) {
      farewell = revoked_farewell();
    } else if (campaign.availability() == wire::Relabelled::DELETED) {
      farewell = deleted_farewell();
    } else if (connection->stage != Connection::Stage::kNew) {
      farewell = farewell_if_outdated(campaign, connection->seat.audience(), connection->features);
    }
    if (farewell) {
      connections.dismiss(*connection, farewell->cause(), farewell->message());
    }
  }
}

}  // namespace vedette::host
