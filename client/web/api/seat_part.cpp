#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/chat.h"
#include "client/seat/text/situation_text.h"
#include "client/seat/text/view_text.h"
#include "client/seat/view_models/realm_actions.h"
#include "client/web/api/actions.h"
#include "client/web/api/parts.h"
#include "common/base/unicode.h"
#include "common/crypto/campaign_link.h"
#include "common/map/side_names.h"
#include "common/orders/pace.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette::web {
namespace {

std::string role_phrase(const ClientState& state) {
  const wire::Seat& seat = state.seat;
  const Side side = side_of(seat.audience());
  if (plays_both_sides(state)) {
    return capitalised(all_sides_phrase(state.board));
  }
  const std::string role = is_side(side)
                               ? full_side_name(state.board, side)
                               : capitalised(keyword(state.board.setting(), seat.audience()));
  if (!seat.platoon().empty()) {
    return is_side(side) ? fmt::format("{}, for {}", seat.platoon(), side_name(state.board, side))
                         : seat.platoon();
  }
  if (seat.has_command()) {
    return fmt::format("{}, for {}", seat.command(), side_name(state.board, side));
  }
  return fold_case(seat.name()) == fold_case(keyword(state.board.setting(), seat.audience()))
             ? role
             : fmt::format("{}: {}", seat.name(), role);
}

void add_listeners(page::Seat& seat, const ClientState& state) {
  for (const Audience audience : client::listeners_for(state, state.seat.audience())) {
    page::Seat::Listener& listener = *seat.add_listeners();
    listener.set_audience(audience_message(state.board, audience));
    *listener.mutable_action() =
        action_message(state, {client::listener_label(state, audience),
                               client::who_hears_sentence(state, audience),
                               client::chat_command(state.board, audience, ""),
                               {{"Message", client::FormField::Type::kText}}});
  }
}

page::Action whisper_action(const ClientState& state) {
  return action_message(
      state,
      {"To one player",
       "Only that seat and any umpire will read this, until the campaign ends.",
       "whisper",
       {{"To", client::FormField::Type::kChoice}, {"Message", client::FormField::Type::kText}}});
}

void add_view_choices(page::Seat& seat, const ClientState& state) {
  const std::vector<Audience> audiences = viewable_audiences(state);
  for (const Audience audience : audiences) {
    page::Seat::ViewChoice& view = *seat.add_views();
    view.set_audience(audience_message(state.board, audience));
    view.set_label(audiences.size() == 1
                       ? "Your view"
                       : capitalised(client::viewpoint_phrase(state.board, audience)));
  }
}

void add_main_menu(page::Seat& seat, const ClientState& state) {
  const auto add = [&](const client::MenuItem& item) {
    *seat.add_menu() = action_message(state, item);
  };
  if (!briefing_text(state.board, state.log).empty()) {
    add({"Your briefing", "", "briefing"});
  }
  add({"The rules", "", "rules"});
  add({"Every card and die", "", "rolls"});
  if (const std::optional<client::MenuItem> open = client::throw_action(state, false)) {
    add(*open);
  }
  // The umpire's secret throw is among the rulings, which a side's view leaves out.
  if (const std::optional<client::MenuItem> secret = client::throw_action(state, true);
      secret && is_side(side_of(state.seat.audience()))) {
    add(*secret);
  }
  add({"Save the chronicle", "", "chronicle chronicle.html"});
  if (!state.view.table().has_ending() &&
      (state.view.table().deadline().has_due() || state.board.rules().has_weekly_deadline())) {
    add({"Put the deadlines in my calendar", "", "calendar deadlines.ics"});
  }
  if (state.view.has_army() && !plays_alone(state) &&
      is_allowed(check_away(knowledge_of(state), true))) {
    add({"Play on without me", "Your cards are played on your standing orders until you are back",
         "away"});
  }
  if (is_side(side_of(state.seat.audience())) && !state.seat.has_command() &&
      !state.seat.has_platoon() && is_allowed(check_running(state.view.table()))) {
    add({"Resign the campaign", "", "resign"});
  }
  add({"Replace my code", "The old one stops working everywhere", "new-code"});
  add({"Type a command",
       R"(As at a console. "help" lists them)",
       "",
       {{"Command", client::FormField::Type::kText}}});
}

}  // namespace

page::Seat seat_part(const ClientState& state) {
  page::Seat seat;
  seat.set_campaign(state.campaign);
  seat.set_campaign_key(campaign_key(state.campaign));
  seat.set_role(role_phrase(state));
  seat.set_audience(audience_message(state.board, state.seat.audience()));
  seat.set_platoon(state.seat.platoon());
  seat.set_is_online(state.online);
  seat.set_plays_alone(plays_alone(state));
  add_listeners(seat, state);
  *seat.mutable_whisper() = whisper_action(state);
  add_view_choices(seat, state);
  add_main_menu(seat, state);
  return seat;
}

page::Summary seat_summary(const ClientState& state) {
  page::Summary summary;
  summary.set_campaign(state.campaign);
  summary.set_campaign_key(campaign_key(state.campaign));
  summary.set_role(role_phrase(state));
  summary.set_prompt(client::prompt_text(state.board, state.view, state.seat));
  summary.set_awaits_seat(!duties_of(state).empty());
  if (const wire::Deadline& deadline = state.view.table().deadline(); deadline.has_due()) {
    summary.set_deadline(deadline.due());
  }
  return summary;
}

}  // namespace vedette::web
