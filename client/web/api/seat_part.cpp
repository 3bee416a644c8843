#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/talk.h"
#include "client/web/api/actions.h"
#include "client/web/api/parts.h"
#include "common/base/unicode.h"
#include "common/orders/pace.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette::web {
namespace {

std::string role_phrase(const ClientState& state) {
  const wire::Seat& seat = state.seat;
  const Side side = side_of(seat.audience());
  const std::string role =
      is_side(side) ? side_title(state.board, side) : capitalised(keyword(seat.audience()));
  if (!seat.platoon().empty()) {
    return is_side(side) ? fmt::format("{}, for {}", seat.platoon(), role) : seat.platoon();
  }
  if (seat.has_command()) {
    return fmt::format("{}, for {}", seat.command(), role);
  }
  return lower_case(seat.name()) == keyword(seat.audience())
             ? role
             : fmt::format("{}: {}", seat.name(), role);
}

Json listeners_json(const ClientState& state) {
  Json listeners = Json::array();
  for (const Audience listener : client::listeners_for(state, state.seat.audience())) {
    Json action = action_json(state, {client::listener_label(state, listener),
                                      client::who_hears_sentence(state, listener),
                                      client::talk_command(listener, ""),
                                      {{"Message", client::Field::Type::kText}}});
    action["audience"] = keyword(listener);
    listeners.push_back(std::move(action));
  }
  return listeners;
}

/// Its own first.
Json views_json(const ClientState& state) {
  const auto view = [](Audience audience, const std::string& label) {
    return Json{{"audience", keyword(audience)}, {"label", label}};
  };
  const Audience own = state.seat.audience();
  Json views = Json::array();
  if (!state.view.has_truth() || is_ladder(state.board)) {
    views.push_back(view(own, "Your view"));
    return views;
  }
  views.push_back(view(wire::UMPIRE, "The truth"));
  for (const Side side : kSides) {
    views.push_back(view(audience_of(side), fmt::format("{}'s view", side_name(side))));
  }
  return views;
}

Json menu_json(const ClientState& state) {
  Json menu =
      Json::array({plain_action("The rules", "rules"), plain_action("Every card and die", "rolls"),
                   plain_action("Save the chronicle", "chronicle chronicle.html")});
  if (!briefing_text(state.board, state.log).empty()) {
    menu.insert(menu.begin(), plain_action("Your briefing", "briefing"));
  }
  if (state.view.has_army() && is_allowed(check_away(knowledge_of(state), true))) {
    menu.push_back(
        action_json(state, {"Go away", "Your cards are played on your standing orders", "away"}));
  }
  if (is_side(side_of(state.seat.audience())) && !state.seat.has_command() &&
      !state.view.table().has_ending()) {
    menu.push_back(plain_action("Resign the campaign", "resign"));
  }
  menu.push_back(
      action_json(state, {"Replace my code", "The old one stops working everywhere", "new-code"}));
  menu.push_back(action_json(state, {"Type a command",
                                     R"(As at a console. "help" lists them)",
                                     "",
                                     {{"Command", client::Field::Type::kText}}}));
  return menu;
}

}  // namespace

Json seat_part(const ClientState& state) {
  return {{"campaign", state.campaign},
          {"role", role_phrase(state)},
          {"audience", keyword(state.seat.audience())},
          {"platoon", state.seat.platoon()},
          {"isOnline", state.online},
          {"listeners", listeners_json(state)},
          {"views", views_json(state)},
          {"menu", menu_json(state)}};
}

}  // namespace vedette::web
