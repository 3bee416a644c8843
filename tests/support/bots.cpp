#include "tests/support/bots.h"

#include "common/base/failure.h"
#include "common/bot/bot.h"

namespace vedette::test {

void play_bots(World& world, int last_card) {
  while (!world.red().table().has_ending() && world.red().card() < last_card) {
    Peer& seat = client::is_wanted(world.red().state()) ? world.red() : world.black();
    wire::Request request;
    *request.mutable_order() =
        bot::Bot{}.choose_order(seat.state().board, seat.view(), seat.state().log).value();
    if (const wire::Answer answer = seat.send(request).value(); answer.has_refusal()) {
      throw Failure("The bot was refused: {}", answer.refusal().message());
    }
  }
}

}  // namespace vedette::test
