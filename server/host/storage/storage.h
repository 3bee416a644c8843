#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/base/clock.h"
#include "server/host/storage/write.h"

/// What the host asks of storage.
namespace vedette::host {

/// Enough to admit a connection, and to keep deadlines, without loading any campaign.
struct Directory {
  struct Credential {
    CampaignId campaign{};
    std::string key;
  };
  std::map<CampaignId, std::string> names;
  /// By identity. Revoked codes stay, so that their holders can be told why they are refused.
  std::map<std::string, Credential, std::less<>> credentials;
  /// When a campaign must next be taken up, though nobody asks for it.
  std::map<CampaignId, Time> alarms;
};

inline void add_to(Directory& directory, const Write& write) {
  if (write.founded_name) {
    directory.names[write.campaign] = *write.founded_name;
  }
  if (write.alarm == Time{}) {
    directory.alarms.erase(write.campaign);
  } else if (write.alarm) {
    directory.alarms[write.campaign] = *write.alarm;
  }
  for (const journal::SeatKey& key : write.seat_keys) {
    directory.credentials[key.identity()] = {write.campaign, key.key()};
  }
}

class Storage {
 public:
  virtual ~Storage() = default;
  virtual Directory directory() = 0;
  /// The host may call this one from several threads at once.
  virtual std::vector<std::string> records(CampaignId campaign) = 0;
  virtual int record_count(CampaignId campaign) = 0;
  virtual std::optional<Time> last_backup() = 0;
};

}  // namespace vedette::host
