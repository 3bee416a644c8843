#include "client/seat/club/personal_text.h"
#include "client/web/api/actions.h"
#include "client/web/api/parts.h"
#include "common/map/side_names.h"

namespace vedette::web {
namespace {

using client::FormField;

page::Mark mark_message(const ClientState& state, const wire::Mark& mark) {
  page::Mark message;
  message.set_area(state.board.name(mark.area()));
  message.set_to(area_name_or_empty(state.board, mark.to()));
  message.set_note(mark.note());
  message.set_description(client::mark_text(state, mark));
  if (is_side(mark.side())) {
    message.set_side(side_message(state.board, mark.side()));
  }
  if (!is_side(mark.side()) || !is_umpire(state)) {
    *message.mutable_remove() = plain_action(
        "Remove", fmt::format("unpin {} {}", client::readers_word(mark), mark.number()));
  }
  return message;
}

void add_pen(page::Personal& personal, const ClientState& state, const std::string& label,
             const std::string& readers) {
  const FormField area{"Area", FormField::Type::kArea};
  const FormField note{"Note", FormField::Type::kText};
  page::Personal::Pen& pen = *personal.add_pens();
  pen.set_label(label);
  *pen.mutable_pin() = action_message(state, {"Pin", "", "pin " + readers, {area, note}});
  *pen.mutable_arrow() =
      action_message(state, {"Arrow", "", "arrow " + readers, {area, area, note}});
}

page::Notices notices_message(const ClientState& state) {
  const wire::Personal& personal = state.personal;
  page::Notices notices;
  notices.set_state(client::subscription_text(personal));
  notices.set_topic(client::topic_address(personal));
  const auto offer = [&](const std::string& label, const std::string& help,
                         const std::string& words, std::vector<FormField> fields = {}) {
    *notices.add_actions() =
        action_message(state, {label, help, "notify " + words, std::move(fields)});
  };
  const wire::Subscription& subscription = personal.subscription();
  if (subscription.is_confirmed()) {
    offer("Choose which notices", "", "only",
          {{"Tell me of", FormField::Type::kList,
            join(texts_of(subscription.topics(), client::topic_word), ",")}});
  } else if (personal.has_subscription()) {
    offer("Enter the number", "", "confirm", {{"The number", FormField::Type::kText}});
  }
  if (personal.routes().has_email()) {
    offer(subscription.route() == wire::Subscription::EMAIL ? "Give the address again"
                                                            : "Have them by e-mail",
          "A number is sent there first", "email",
          {{"Your e-mail address", FormField::Type::kText}});
  }
  if (!personal.routes().ntfy_server().empty() &&
      subscription.route() != wire::Subscription::NTFY) {
    offer("Have them on your phone", "Through the free app ntfy", "ntfy");
  }
  if (personal.has_subscription()) {
    offer("Stop all notices", "Your address is withdrawn", "off");
  }
  return notices;
}

}  // namespace

page::Personal personal_part(const ClientState& state) {
  page::Personal personal;
  for (const wire::Mark& mark : state.personal.marks()) {
    *personal.add_marks() = mark_message(state, mark);
  }
  if (!is_ladder(state.board) && !state.view.table().archived()) {
    add_pen(personal, state, "For me alone", "me");
    if (const Side side = side_of(state.seat.audience()); is_side(side) && !plays_alone(state)) {
      add_pen(personal, state, "For " + side_name(state.board, side), "side");
    }
  }
  *personal.mutable_notices() = notices_message(state);
  return personal;
}

}  // namespace vedette::web
