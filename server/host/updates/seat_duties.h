#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/base/words.h"
#include "common/orders/duties.h"
#include "server/host/campaign/campaign.h"
#include "server/host/campaign/duties.h"
#include "server/host/updates/notices.h"

namespace vedette::host {

/// A snapshot of what each seat has to decide.
class SeatDuties {
 public:
  SeatDuties() = default;
  explicit SeatDuties(const Campaign& campaign);

  /// Gives the turn program's arguments for each seat that has a new duty, whose campaign has
  /// ended, or that the notice concerns: the campaign, the seat, the phase, the card and the cause.
  std::vector<Strings> hook_calls_since(const SeatDuties& earlier, const Campaign& campaign,
                                        const std::optional<Notice>& notice) const;

 private:
  std::map<std::string, std::vector<Duty>> by_seat_;
  bool is_over_ = false;
};

}  // namespace vedette::host
