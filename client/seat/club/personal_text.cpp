#include "client/seat/club/personal_text.h"

#include "common/base/unicode.h"
#include "common/map/side_names.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/club_sentences.h"

namespace vedette::client {

using wire::Subscription;

std::string mark_text(const ClientState& state, const wire::Mark& mark) {
  const Board& board = state.board;
  const std::string shape =
      mark.to() == wire::NO_AREA
          ? "Pin at " + place_phrase(board, mark.area())
          : fmt::format("Arrow from {} to {}", place_phrase(board, mark.area()),
                        place_phrase(board, mark.to()));
  std::string readers = "for you alone";
  if (is_side(mark.side())) {
    readers = "for " + side_name(board, mark.side());
    if (mark.author() != state.seat.name() &&
        mark.author() != keyword(board.setting(), mark.side())) {
      readers += ", by " + seat_label(board, mark.author());
    }
  }
  return fmt::format("{}{}{} ({})", shape, mark.note().empty() ? "" : ": ", mark.note(), readers);
}

std::string_view readers_word(const wire::Mark& mark) {
  return is_side(mark.side()) ? "side" : "me";
}

std::string topic_word(int topic) {
  return lower_case(Subscription::Topic_Name(static_cast<Subscription::Topic>(topic)));
}

std::string topic_address(const wire::Personal& personal) {
  const bool has_topic = personal.subscription().route() == Subscription::NTFY &&
                         !personal.routes().ntfy_server().empty();
  return has_topic ? personal.routes().ntfy_server() + personal.subscription().address() : "";
}

std::string subscription_text(const wire::Personal& personal) {
  const Subscription& subscription = personal.subscription();
  const bool has_routes = personal.routes().ByteSizeLong() > 0;
  if (!personal.has_subscription()) {
    return has_routes ? "You get no notices. Vedette can tell you when your orders are wanted, the "
                        "deadline is near, a battle or a result waits, or there is a message."
                      : "The host has set up neither e-mail nor ntfy for players' own notices.";
  }
  const bool is_email = subscription.route() == Subscription::EMAIL;
  if (is_email ? !personal.routes().has_email() : topic_address(personal).empty()) {
    return fmt::format("The host has turned {} off, so you get no notices.",
                       is_email ? "e-mail" : "ntfy");
  }
  const std::string address = is_email ? subscription.address() : topic_address(personal);
  if (!subscription.is_confirmed()) {
    return is_email
               ? fmt::format(
                     "A number has been sent to {}. You get no notices anywhere until you enter "
                     "it.",
                     address)
               : fmt::format(
                     "Subscribe to {} in the ntfy app, and enter the number that you find there.",
                     address);
  }
  return fmt::format("Notices of {} go to {}. No other seat can see that.",
                     list_of(texts_of(subscription.topics(), topic_word)), address);
}

}  // namespace vedette::client
