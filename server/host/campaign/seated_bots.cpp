#include "server/host/campaign/seated_bots.h"

#include "common/crypto/draw.h"
#include "common/orders/pace.h"
#include "common/reports/undoing.h"
#include "server/rules/context/fog.h"

namespace vedette::host {
namespace {

/// Returns whether some person's seat is away, and every other player is away too or is the bot.
bool is_left_to_bots(const Campaign& campaign) {
  bool is_anyone_away = false;
  for (const auto& [seat, identity, bot_level] : campaign.seats().all()) {
    const Side side = side_of(seat.audience());
    if (!is_side(side) || identity.empty() || !bot_level.empty() || campaign.is_spare_seat(seat)) {
      continue;
    }
    const rules::Game& game = campaign.game();
    const SideKnowledge knowledge =
        knowledge_of(game.board(), game.position(), side, seat.command());
    if (is_away(knowledge)) {
      is_anyone_away = true;
    } else if (is_awaited(knowledge) || has_sealed(knowledge)) {
      return false;
    }
  }
  return is_anyone_away;
}

}  // namespace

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
  // Runs would otherwise follow one another to the end of the campaign, with nobody watching.
  if (order && order->has_seal() && is_left_to_bots(campaign)) {
    return std::nullopt;
  }
  if (order && order->has_ready()) {
    order->mutable_ready()->set_nonce(entropy(kNonceBytes));
  }
  return order;
}

}  // namespace vedette::host
