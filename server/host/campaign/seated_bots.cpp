#include "server/host/campaign/seated_bots.h"

#include "common/crypto/draw.h"
#include "common/reports/undoing.h"
#include "server/rules/context/fog.h"

namespace vedette::host {

std::optional<wire::Order> SeatedBots::choose_order(const Campaign& campaign,
                                                    const SeatRegistry::Entry& entry,
                                                    const Entropy& entropy) {
  const wire::Seat& seat = entry.seat;
  Player& player = players_[seat.name()];
  if (player.level != entry.bot_level) {
    player = {entry.bot_level, bot::Bot{{bot::parse_level(entry.bot_level),
                                         leading_integer(entropy(sizeof(std::uint64_t)))}}};
  }
  for (int number = static_cast<int>(player.log.size()) + 1;
       number <= campaign.logs().size(seat.audience()); ++number) {
    player.log.push_back(campaign.report(seat.audience(), number, seat.name()));
    apply_last_undo(player.log);
  }
  std::optional<wire::Order> order = player.bot.choose_order(
      campaign.game().board(), rules::view_of(campaign.game(), seat.audience()), player.log, seat);
  if (order && order->has_ready()) {
    order->mutable_ready()->set_nonce(entropy(kNonceBytes));
  }
  return order;
}

}  // namespace vedette::host
