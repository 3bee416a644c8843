#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/bot/bot.h"
#include "server/host/campaign/campaign.h"

namespace vedette::host {

/// Chooses orders for the seats that the host has given to the bot. Each bot sees only its seat's
/// view and log, as it would from a console.
class SeatedBots {
 public:
  /// Returns nothing if the seat has nothing to decide.
  std::optional<wire::Order> choose_order(const Campaign& campaign,
                                          const SeatRegistry::Entry& entry, const Entropy& entropy);

 private:
  struct Player {
    std::string level;
    bot::Bot bot{bot::BotOptions{}};
    std::vector<wire::Report> log{};
  };

  /// The key is the seat's name.
  std::map<std::string, Player> players_;
};

}  // namespace vedette::host
