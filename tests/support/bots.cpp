#include "tests/support/bots.h"

#include "common/base/failure.h"
#include "common/bot/bot.h"

namespace vedette::test {

std::optional<wire::Order> bot_order(const client::ClientState& state,
                                     const bot::BotOptions& options) {
  return bot::Bot{options}.choose_order(state.board, state.view, state.log, state.seat);
}

void play_bots(World& world, int last_card) {
  while (!world.red().table().has_ending() && world.red().card() < last_card) {
    Peer& seat = client::is_wanted(world.red().state()) ? world.red() : world.black();
    wire::Request request;
    *request.mutable_order() = bot_order(seat.state()).value();
    if (const wire::Answer answer = seat.send(request).value(); answer.has_refusal()) {
      throw Failure("The bot was refused: {}", answer.refusal().message());
    }
  }
}

}  // namespace vedette::test
