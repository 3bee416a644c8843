#include "server/host/connections/monitor_sender.h"

#include <algorithm>
#include <map>

#include "server/host/updates/monitor.h"

namespace vedette::host {

bool MonitorSender::has_umpires(CampaignId id) {
  const Subscriptions umpires = connections_.subscriptions(id)[wire::UMPIRE];
  return umpires.changes || umpires.views;
}

void MonitorSender::send(CampaignId id, const Campaign& campaign) {
  if (!has_umpires(id)) {
    return;
  }
  std::multimap<std::string_view, std::string_view> addresses;
  for (const Connection* connection : connections_.to_campaign(id)) {
    if (!connection->seat.name().empty()) {
      addresses.emplace(connection->identity, connection->address);
    }
  }
  umpire::Monitor monitor = monitor_of(campaign, addresses);
  umpire::Health& health = *monitor.mutable_health();
  health.set_started(to_seconds(started_));
  health.set_connections(static_cast<int>(connections_.size()));
  health.set_last_commit(to_seconds(std::max(last_commit_, campaign.last_change())));
  health.set_last_backup(to_seconds(storage_.last_backup().value_or(Time{})));
  wire::ServerFrame frame;
  frame.set_monitor(monitor.SerializeAsString());
  connections_.send_to_umpires(id, frame_of(frame));
}

}  // namespace vedette::host
