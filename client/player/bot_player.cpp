#include "client/player/bot_player.h"

#include <memory>

#include "common/base/failure.h"
#include "common/bot/bot.h"
#include "common/crypto/draw.h"

namespace vedette::client {

void check_bot_can_play(const ClientState& state) {
  if (!state.view.has_army() && !state.seat.has_platoon()) {
    throw Failure("The bot needs a side's seat or a platoon's.");
  }
}

void play_as_bot(SeatSession& session, bot::Level level, const std::stop_token& stop) {
  const ClientState& state = session.state();
  bot::Bot bot{{level, leading_integer(random_bytes(sizeof(std::uint64_t)))}};
  const std::stop_callback wake{stop, [&session] { session.interrupt(); }};
  while (!stop.stop_requested() && state.view.table().phase() != wire::Table::FINISHED) {
    std::optional<wire::Order> order =
        bot.choose_order(state.board, state.view, state.log, state.seat);
    if (!order) {
      session.wait();
      continue;
    }
    if (order->has_ready()) {
      order->mutable_ready()->set_nonce(random_bytes(kNonceBytes));
    }
    wire::Request request;
    *request.mutable_order() = *order;
    const auto answer = std::make_shared<std::optional<wire::Answer>>();
    session.request(request, [answer](const wire::Answer& given) { *answer = given; });
    while (!*answer && !stop.stop_requested()) {
      session.wait();
    }
    // A late order is simply thought out again. Any other refusal, such as a full disk, may last.
    if (const wire::Answer given = answer->value_or(wire::Answer{});
        given.has_refusal() && given.refusal().code() != Refusal::LATE) {
      session.wait(std::chrono::seconds{1});
    }
  }
}

}  // namespace vedette::client
