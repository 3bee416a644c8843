#pragma once

#include "server/host/campaign/campaign.h"
#include "server/host/connections/connections.h"
#include "server/host/storage/storage.h"

namespace vedette::host {

/// Sends a campaign's umpires its monitor: who is connected, who is awaited, and the server's
/// health.
class MonitorSender {
 public:
  MonitorSender(ConnectionRegistry& connections, Storage& storage, Time started)
      : connections_(connections), storage_(storage), started_(started) {}

  bool has_umpires(CampaignId id);
  void send(CampaignId id, const Campaign& campaign);
  void set_last_commit(Time time) { last_commit_ = time; }

 private:
  ConnectionRegistry& connections_;
  Storage& storage_;
  Time started_;
  Time last_commit_;
};

}  // namespace vedette::host
