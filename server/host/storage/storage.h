#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/base/clock.h"
#include "server/host/storage/pending_record.h"

namespace vedette::host {

/// Holds enough to admit a connection, and to keep deadlines, without loading any campaign.
struct CampaignIndex {
  struct Credential {
    CampaignId campaign{};
    std::string key;
  };
  std::map<CampaignId, std::string> names;
  /// Holds the campaigns that are archived or deleted.
  std::map<CampaignId, wire::Relabelled::Availability> closed;
  /// The key is a code's identity. Revoked codes stay, so that their holders can be told why they
  /// are refused.
  std::map<std::string, Credential, std::less<>> credentials;
  /// Holds the time at which each campaign must next be woken, though nobody asks for it.
  std::map<CampaignId, Time> alarms;
};

inline void add_to(CampaignIndex& campaign_index, const PendingRecord& write) {
  if (write.name) {
    campaign_index.names[write.campaign] = *write.name;
  }
  if (write.availability == wire::Relabelled::OPEN) {
    campaign_index.closed.erase(write.campaign);
  } else if (write.availability) {
    campaign_index.closed[write.campaign] = *write.availability;
  }
  if (write.alarm == Time{}) {
    campaign_index.alarms.erase(write.campaign);
  } else if (write.alarm) {
    campaign_index.alarms[write.campaign] = *write.alarm;
  }
  for (const journal::SeatKey& key : write.seat_keys) {
    campaign_index.credentials[key.identity()] = {write.campaign, key.key()};
  }
}

/// The stored campaigns, as the host reads them. The host writes only through batches.
class Storage {
 public:
  virtual ~Storage() = default;
  virtual CampaignIndex campaign_index() = 0;
  /// The host may call this function from several threads at once.
  virtual std::vector<std::string> records(CampaignId campaign) = 0;
  virtual int record_count(CampaignId campaign) = 0;
  virtual std::optional<Time> last_backup() = 0;
};

}  // namespace vedette::host
